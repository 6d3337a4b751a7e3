// Prints one flow: its heading, set-up and tear-down around the graph of its steps, and notes below.

#include "render/terminal/flow_section.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "render/terminal/inheritance_marks.hpp"
#include "render/terminal/results.hpp"
#include "render/terminal/step_graph.hpp"
#include "render/terminal/step_label.hpp"
#include "results/explain/overlay.hpp"
#include "support/text.hpp"

namespace afv::render {
namespace {

TerminalText& startLabelledRow(TerminalText& text, std::string_view label, Ink ink = Ink::Dim) {
  constexpr size_t contentColumn = 14;
  return text.add("  ").add(label, ink).padTo(contentColumn);
}

void addFlowHeading(TerminalText& text, const View& view, const graph::Flow& flow) {
  text.startParagraph().add(withoutPackage(flow.testClass->name), Ink::Bold).add("  ");
  if (view.run) {
    const results::RunSummary summary = results::summariseFlow(*view.run, flow);
    text.addWrapped(results::describe(summary), inkOfRun(summary));
  } else {
    text.add(counted(graph::ownTestsOf(flow).size(), "step"), Ink::Dim);
  }
  const std::string& file = flow.testClass->file;
  text.endLine().add(file.empty() ? flow.testClass->library : view.pathForUser(file), Ink::Dim).endLine();
  if (const LeftOutReason reason = whyFlowIsLeftOut(flow); reason != LeftOutReason::None)
    startLabelledRow(text, "never run").addWrapped(describe(reason), Ink::Dim).endLine();

  const InheritanceMarks marks(flow);
  for (const ClassDecl* base : marks.classes()) {
    startLabelledRow(text, base == marks.classes().front() ? "inherits" : "").add(marks.markOf(*base) + " ", Ink::Dim);
    text.add(withoutPackage(base->name)).add("  " + base->library, Ink::Dim).endLine();
  }
  if (const std::string_view unknown = graph::unknownBaseOf(*flow.testClass); !unknown.empty())
    startLabelledRow(text, "unknown")
        .addWrapped(fmt::format("{} is outside the sources, and may add steps", unknown))
        .endLine();
}

/// A failure's message goes on a line of its own, from `messageColumn`.
void addConfigurationStatus(TerminalText& text, const StepSummary& summary, size_t messageColumn) {
  const Ink ink = inkOfState(summary.state);
  if (!summary.hasResult()) {
    text.add("  ").add(summary.word, ink);
    return;
  }
  if (!summary.whyNotRun.empty()) text.add("  ").add(summary.whyNotRun, Ink::Dim);
  text.add(fmt::format("  {} {}", summary.mark(), summary.word), ink);
  if (!summary.placeDoubt.empty()) text.add(" · ", Ink::Dim).add(summary.placeDoubt, Ink::Dim);
  if (!summary.contexts.empty()) text.add(" · ", Ink::Dim).add(summary.contexts, Ink::Dim);
  if (!summary.staleness.empty()) text.add(" · ", Ink::Dim).add(summary.staleness, Ink::Yellow);
  for (const std::string& message : messagesOf(*summary.outcome))
    text.endLine().padTo(messageColumn).add(cutToWidth(message, text.room()), Ink::Red);
}

/// A row for each role of each method, since one may have failed.
void addConfigurationRows(TerminalText& text, const View& view, const graph::Flow& flow, std::string_view label,
                          const std::vector<Call>& calls) {
  // In the order of ConfigKind.
  static constexpr std::array moments = {"before suite", "before <test>", "before class", "before groups",
                                         "before each",  "after each",    "after groups", "after class",
                                         "after <test>", "after suite"};
  constexpr size_t momentWidth = 15;
  const InheritanceMarks marks(flow);
  for (const Call& call : calls) {
    const TestNode& node = flow.scope->nodes[call.node];
    const ConfigRole& role = flow.role(call);
    const size_t column = startLabelledRow(text, &call == calls.data() ? label : "").column() + momentWidth;
    text.add(moments.at(static_cast<size_t>(role.kind)), Ink::Dim).padTo(column);
    text.add(node.name(), role.runs() ? Ink::Plain : Ink::Dim).add(marks.markOf(node), Ink::Dim);
    addConfigurationStatus(text, summariseStep(flow, node, &role, view.run), column);
    text.endLine();
  }
}

/// As "2, 4-6".
std::string positionsOf(const graph::Flow& flow, const std::vector<graph::StepIndex>& steps) {
  const auto positionAt = [&](size_t index) { return flow.steps[steps[index]].position; };
  std::vector<std::string> ranges;
  for (size_t first = 0; first < steps.size();) {
    size_t last = first;
    while (last + 1 < steps.size() && positionAt(last + 1) == positionAt(last) + 1) ++last;
    ranges.push_back(first == last ? std::to_string(positionAt(first))
                                   : fmt::format("{}-{}", positionAt(first), positionAt(last)));
    first = last + 1;
  }
  return join(ranges, ", ");
}

void addParallelLayerNote(TerminalText& text, const graph::Flow& flow) {
  // A class without any dependency is plainly one layer.
  if (flow.parallelLayers.empty() || (flow.edges.empty() && flow.groups.empty())) return;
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
  startLabelledRow(text, "same layer", Ink::Yellow).addWrapped(note).endLine();
}

void addFlowNotes(TerminalText& text, const graph::Flow& flow) {
  for (const std::vector<graph::StepIndex>& cycle : flow.cycles) {
    std::string path;
    for (const graph::StepIndex step : cycle) path += nameWithin(flow, flow.node(step).id) + " needs ";
    path += nameWithin(flow, flow.node(cycle.front()).id);
    // TestNG runs a cycle of method and group dependencies together, and then its order is known.
    const bool isRun = flow.scope->orderIsCertain();
    startLabelledRow(text, "cycle", isRun ? Ink::Yellow : Ink::BoldRed);
    text.addWrapped(path + (isRun ? "; TestNG ignores one dependency on a group" : ", so the order drawn is partial"))
        .endLine();
  }
  addParallelLayerNote(text, flow);
  if (const auto implied = std::ranges::count(flow.edges, true, &graph::FlowEdge::isImplied))
    startLabelledRow(text, "not drawn")
        .addWrapped(counted(static_cast<size_t>(implied), "dependency", "dependencies") + " that others imply",
                    Ink::Dim)
        .endLine();
  const auto hasEdge = [&](Edge::Kind kind) {
    return std::ranges::any_of(flow.edges, [&](const graph::FlowEdge& edge) { return edge.edge->kind == kind; });
  };
  if (hasEdge(Edge::Kind::Hidden))
    startLabelledRow(text, "hidden", Ink::Yellow)
        .addWrapped("a step reads a field that another assigns, and declares no dependency")
        .endLine();
  if (hasEdge(Edge::Kind::Sequence))
    startLabelledRow(text, "sequence")
        .addWrapped("order only: a failure skips nothing that follows", Ink::Dim)
        .endLine();
}

}  // namespace

void addFlowSection(TerminalText& text, const View& view, const graph::Flow& flow) {
  addFlowHeading(text, view, flow);
  addConfigurationRows(text, view, flow, "set-up", flow.setUp);
  addStepGraph(text, flow, view.run);
  text.startParagraph();
  addConfigurationRows(text, view, flow, "tear-down", flow.tearDown);
  addFlowNotes(text, flow);
  if (view.run) addFailuresWithoutStep(text, results::failuresWithoutStep(*view.run, flow));
}

}  // namespace afv::render
