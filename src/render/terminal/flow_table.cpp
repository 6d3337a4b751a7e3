// Prints a table of flows, for a project with too many to draw them all.

#include "render/terminal/flow_table.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <functional>
#include <string>
#include <tuple>
#include <vector>

#include "render/build_facts.hpp"
#include "render/terminal/step_label.hpp"
#include "support/text.hpp"

namespace afv::render {
namespace {

constexpr size_t flowNameColumn = 26;

/// One row of the table.
struct FlowFigures {
  const graph::Flow* flow = nullptr;
  size_t steps = 0;
  size_t connectedSteps = 0;
  uint32_t layers = 0;
  results::RunSummary run;
};

FlowFigures figuresOf(const View& view, const graph::Flow& flow) {
  FlowFigures figures{.flow = &flow, .steps = graph::ownTestsOf(flow).size()};
  for (const graph::FlowStep& step : flow.steps) {
    figures.layers = std::max(figures.layers, step.row + 1);
    if (step.isConnected && !step.isContext) ++figures.connectedSteps;
  }
  if (view.run) figures.run = results::summariseFlow(*view.run, flow);
  return figures;
}

void addTableRows(TerminalText& text, const View& view, std::span<const FlowFigures> rows) {
  size_t sideColumn = flowNameColumn;
  for (const FlowFigures& row : rows)
    sideColumn = std::max(sideColumn, flowNameColumn + displayWidth(withoutPackage(row.flow->testClass->name)) + 2);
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
  addHint("--open", "a searchable page");
}

}  // namespace

void addFlowTable(TerminalText& text, const View& view, std::span<const graph::Flow> flows) {
  constexpr size_t mostRows = 15;
  std::vector<FlowFigures> rows;
  size_t steps = 0;
  for (const graph::Flow& flow : flows) steps += rows.emplace_back(figuresOf(view, flow)).steps;
  const auto connected = std::ranges::count_if(rows, [](const FlowFigures& row) { return row.connectedSteps > 0; });
  text.add(view.title, Ink::Bold).add("  ");
  text.addWrapped(fmt::format("{} in {}, {} of them with dependencies", counted(steps, "step"),
                              counted(rows.size(), "flow"), connected == 0 ? "none" : std::to_string(connected)));
  text.endLine();
  if (const size_t leftOut = idleTestsOf(view.analysis).leftOut.size(); leftOut > 0)
    text.addWrapped(fmt::format("The build never runs {}; `autoflowview suites` says why.", counted(leftOut, "step")),
                    Ink::Dim)
        .endLine();
  std::ranges::stable_sort(rows, std::greater(), [](const FlowFigures& row) {
    return std::tuple(row.run.failed + row.run.setupFailures, row.run.blocked, row.connectedSteps, row.steps);
  });
  addTableRows(text, view, std::span(rows).first(std::min(rows.size(), mostRows)));
  if (rows.size() > mostRows)
    text.padTo(flowNameColumn).add("and " + counted(rows.size() - mostRows, "more flow"), Ink::Dim).endLine();
  addNarrowingHints(text, *rows.front().flow);
}

}  // namespace afv::render
