#include "render/terminal/one_flow.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "render/terminal/flow_bases.hpp"
#include "render/terminal/step_label.hpp"
#include "render/terminal/step_lines.hpp"
#include "support/text.hpp"

namespace afv::render {
namespace {

TerminalText& startFlowRow(TerminalText& text, std::string_view label, Ink ink = Ink::Dim) {
  constexpr size_t contentColumn = 14;
  return text.add("  ").add(label, ink).padTo(contentColumn);
}

void addFlowHeading(TerminalText& text, const View& view, const graph::Flow& flow) {
  text.startParagraph().add(withoutPackage(flow.testClass->name), Ink::Bold).add("  ");
  if (view.run) {
    const results::RunSummary summary = runOfFlow(*view.run, flow);
    text.addWrapped(results::describe(summary), inkOfRun(summary));
  } else {
    text.add(counted(ownTestsOf(flow).size(), "step"), Ink::Dim);
  }
  text.endLine().add(view.pathForUser(flow.testClass->file), Ink::Dim).endLine();

  const FlowBases bases(flow);
  for (const ClassDecl* base : bases.classes()) {
    startFlowRow(text, base == bases.classes().front() ? "inherits" : "").add(bases.markOf(*base) + " ", Ink::Dim);
    text.add(withoutPackage(base->name)).add("  " + base->library, Ink::Dim).endLine();
  }
  if (const std::string_view unknown = graph::unknownBaseOf(*flow.testClass); !unknown.empty())
    startFlowRow(text, "unknown", Ink::Yellow)
        .addWrapped(fmt::format("{} is outside the sources, and may add steps", unknown))
        .endLine();
}

/// A row for each method, since one may have failed.
void addConfigurationRows(TerminalText& text, const View& view, const graph::Flow& flow, std::string_view label,
                          const std::vector<Call>& calls) {
  static constexpr std::array moments = {"before suite", "before <test>", "before class", "before groups",
                                         "before each",  "after each",    "after groups", "after class",
                                         "after <test>", "after suite"};
  constexpr size_t momentWidth = 15;
  const FlowBases bases(flow);
  for (const Call& call : calls) {
    const TestNode& node = flow.scope->nodes[call.node];
    const ConfigRole& role = flow.role(call);
    const size_t column = startFlowRow(text, &call == calls.data() ? label : "").column() + momentWidth;
    text.add(moments.at(static_cast<size_t>(role.kind)), Ink::Dim).padTo(column);
    text.add(node.name(), role.runs() ? Ink::Plain : Ink::Dim).add(bases.markOf(node), Ink::Dim);
    if (!role.runs()) text.add("  ").add(describe(role.whyNotRun), Ink::Yellow);
    if (const TestOutcome* failure = view.run ? results::outcomeOf(*view.run, *flow.scope, node) : nullptr) {
      text.add("  ✗ failed", Ink::BoldRed).endLine().padTo(column);
      text.add(cutToWidth(trim(failure->failureMessage()), text.room()), Ink::Red);
    }
    text.endLine();
  }
}

/// As "2, 4-6".
std::string positionsOf(const graph::Flow& flow, const std::vector<graph::StepIndex>& steps) {
  const auto positionAt = [&](size_t index) { return flow.steps[steps[index]].position; };
  std::vector<std::string> ranges;
  for (size_t first = 0, last = 0; first < steps.size(); first = ++last) {
    while (last + 1 < steps.size() && positionAt(last + 1) == positionAt(last) + 1) ++last;
    ranges.push_back(first == last ? std::to_string(positionAt(first))
                                   : fmt::format("{}-{}", positionAt(first), positionAt(last)));
  }
  return join(ranges, ", ");
}

void addParallelLayerNote(TerminalText& text, const graph::Flow& flow) {
  // A class without any dependency is plainly one layer.
  if (flow.parallelLayers.empty() || (flow.edges.empty() && flow.hubs.empty())) return;
  std::vector<std::string> layers;
  size_t widest = 0;
  bool isNumbered = true;
  for (const std::vector<graph::StepIndex>& layer : flow.parallelLayers) {
    layers.push_back("[" + positionsOf(flow, layer) + "]");
    widest = std::max(widest, layer.size());
    isNumbered = isNumbered && flow.steps[layer.back()].position != 0;
  }
  constexpr size_t longestList = 24;
  std::string note = join(layers, " ") + " are independent";
  if (!isNumbered || join(layers, " ").size() > longestList)
    note = fmt::format("{} of {}{} independent steps", counted(layers.size(), "layer"),
                       layers.size() > 1 ? "up to " : "", widest);
  if (isNumbered && flow.scope->orderIsCertain()) note += "; they run as numbered";
  startFlowRow(text, "same layer", Ink::Yellow).addWrapped(note).endLine();
}

void addFlowNotes(TerminalText& text, const graph::Flow& flow) {
  for (const std::vector<graph::StepIndex>& cycle : flow.cycles) {
    std::string path;
    for (const graph::StepIndex step : cycle) path += nameWithin(flow.node(step), flow.testClass) + " needs ";
    path += nameWithin(flow.node(cycle.front()), flow.testClass);
    // TestNG runs a cycle of method and group dependencies together, and then its order is known.
    const bool isRun = flow.scope->orderIsCertain();
    startFlowRow(text, "cycle", isRun ? Ink::Yellow : Ink::BoldRed);
    text.addWrapped(path + (isRun ? "; a group dependency gives way" : ", so the order drawn is partial")).endLine();
  }
  addParallelLayerNote(text, flow);
  if (const auto implied = std::ranges::count(flow.edges, true, &graph::FlowEdge::isImplied))
    startFlowRow(text, "not drawn")
        .addWrapped(counted(static_cast<size_t>(implied), "dependency", "dependencies") + " that others imply",
                    Ink::Dim)
        .endLine();
  if (flow.scope->framework == Framework::JUnit && !flow.edges.empty())
    startFlowRow(text, "sequence").addWrapped("order only: a failure skips nothing that follows", Ink::Dim).endLine();
}

}  // namespace

void addFlow(TerminalText& text, const View& view, const graph::Flow& flow) {
  addFlowHeading(text, view, flow);
  addConfigurationRows(text, view, flow, "set-up", flow.setUp);
  addFlowGraph(text, flow, view.run);
  text.startParagraph();
  addConfigurationRows(text, view, flow, "tear-down", flow.tearDown);
  addFlowNotes(text, flow);
}

std::vector<NodeIndex> ownTestsOf(const graph::Flow& flow) {
  std::vector<NodeIndex> tests;
  for (const graph::FlowStep& step : flow.steps)
    if (!step.isContext && flow.scope->nodes[step.node].kind == NodeKind::Test) tests.push_back(step.node);
  return tests;
}

results::RunSummary runOfFlow(const TestRunData& run, const graph::Flow& flow) {
  return results::summarise(run, *flow.scope, graph::ownNodes(flow));
}

}  // namespace afv::render
