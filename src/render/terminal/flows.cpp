#include "render/terminal/flows.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <functional>
#include <iterator>
#include <tuple>

#include "render/terminal/one_flow.hpp"
#include "render/terminal/order.hpp"
#include "render/terminal/step_label.hpp"
#include "support/text.hpp"

namespace afv::render {
namespace {

constexpr size_t summaryNameColumn = 26;

/// One row of the summary of a big tree.
struct FlowFigures {
  const graph::Flow* flow = nullptr;
  size_t steps = 0;
  size_t connectedSteps = 0;
  uint32_t layers = 0;
  results::RunSummary run;
};

FlowFigures figuresOf(const View& view, const graph::Flow& flow) {
  FlowFigures figures{.flow = &flow, .steps = ownTestsOf(flow).size()};
  for (const graph::FlowStep& step : flow.steps) {
    figures.layers = std::max(figures.layers, step.row + 1);
    if (step.isConnected && !step.isContext) ++figures.connectedSteps;
  }
  if (view.run) figures.run = runOfFlow(*view.run, flow);
  return figures;
}

void addSummaryTable(TerminalText& text, const View& view, std::span<const FlowFigures> rows) {
  size_t sideColumn = summaryNameColumn;
  for (const FlowFigures& row : rows)
    sideColumn = std::max(sideColumn, summaryNameColumn + displayWidth(withoutPackage(row.flow->testClass->name)) + 2);
  sideColumn = std::min(sideColumn, text.columns() - 14);
  const bool hasSide = view.run || view.analysis.scopes.size() > 1;
  const std::string_view place = rows.front().flow->scope->suiteFile.empty() ? "module" : "<test>";

  text.startParagraph().add("   steps  linked  layers  flow", Ink::Dim);
  if (hasSide) text.padTo(sideColumn).add(view.run ? "last run" : place, Ink::Dim);
  text.endLine();
  for (const FlowFigures& row : rows) {
    text.add(fmt::format("{:8}{:8}{:8}  ", row.steps, row.connectedSteps, row.layers))
        .add(withoutPackage(row.flow->testClass->name), Ink::Bold);
    text.add("  ").padTo(sideColumn);
    const std::string side = view.run ? results::describe(row.run) : row.flow->scope->name;
    const size_t room = text.columns() - std::min(text.columns(), text.column());
    if (hasSide && room > 1) text.add(cutToWidth(side, room), view.run ? inkOfRun(row.run) : Ink::Dim);
    text.endLine();
  }
}

void addNarrowingHints(TerminalText& text, const graph::Flow& first) {
  const std::string_view name = withoutPackage(first.testClass->name);
  // A shell would expand the `$` of a nested class, and a selector takes a dot in its place.
  const std::string selector = "--select " + join(split(name, '$'), ".");
  const auto addHint = [&](std::string_view option, std::string_view effect) {
    text.add("  ").add(option, Ink::Cyan).padTo(selector.size() + 4).add(effect).endLine();
  };
  text.startParagraph().addWrapped("To see steps, name a file or a smaller folder, or add:").endLine();
  addHint(selector, "one flow");
  addHint("--all", "every flow");
  addHint("--open", "a page to search");
}

void addFlowsSummary(TerminalText& text, const View& view, std::vector<FlowFigures> rows, size_t steps) {
  constexpr size_t mostRows = 15;
  const auto connected = std::ranges::count_if(rows, [](const FlowFigures& row) { return row.connectedSteps > 0; });
  text.add(view.title, Ink::Bold).add("  ");
  text.addWrapped(fmt::format("{} in {}, {} of them with dependencies", counted(steps, "step"),
                              counted(rows.size(), "flow"), connected == 0 ? "none" : std::to_string(connected)));
  text.endLine();
  std::ranges::stable_sort(rows, std::greater(), [](const FlowFigures& row) {
    return std::tuple(row.run.failed + row.run.setupFailures, row.run.blocked, row.connectedSteps, row.steps);
  });
  addSummaryTable(text, view, std::span(rows).first(std::min(rows.size(), mostRows)));
  if (rows.size() > mostRows)
    text.padTo(summaryNameColumn).add("and " + counted(rows.size() - mostRows, "more flow"), Ink::Dim).endLine();
  addNarrowingHints(text, *rows.front().flow);
}

void addEveryFlow(TerminalText& text, const View& view, std::span<const graph::Flow> flows) {
  for (size_t index = 0; index < flows.size(); ++index) {
    const Scope& scope = *flows[index].scope;
    const bool startsScope = index == 0 || flows[index - 1].scope != &scope;
    if (startsScope && (!scope.suiteFile.empty() || flows.front().scope != flows.back().scope))
      addScopeHeading(text, view, scope);
    addFlow(text, view, flows[index]);
    if (index + 1 == flows.size() || flows[index + 1].scope != &scope) addOrderDoubts(text, scope);
  }
}

}  // namespace

std::string flowsText(const View& view, Terminal terminal, FlowsShown shown) {
  std::vector<graph::Flow> flows;
  for (const Scope& scope : view.analysis.scopes) std::ranges::move(graph::flowsOf(scope), std::back_inserter(flows));
  std::vector<FlowFigures> figures;
  size_t steps = 0;
  for (const graph::Flow& flow : flows) steps += figures.emplace_back(figuresOf(view, flow)).steps;

  // About what can be read by scrolling back a few screens.
  constexpr size_t mostFlows = 12;
  constexpr size_t mostSteps = 150;
  const bool isFew = flows.size() <= 1 || (flows.size() <= mostFlows && steps <= mostSteps);
  TerminalText text(terminal);
  if (isFew || shown == FlowsShown::All)
    addEveryFlow(text, view, flows);
  else
    addFlowsSummary(text, view, std::move(figures), steps);
  if (view.run && flows.size() > 1) {
    const results::RunSummary summary = results::summarise(*view.run, view.analysis.scopes);
    text.startParagraph()
        .add("Last run: ", Ink::Bold)
        .addWrapped(results::describe(summary), inkOfRun(summary))
        .endLine();
  }
  return text.take();
}

}  // namespace afv::render
