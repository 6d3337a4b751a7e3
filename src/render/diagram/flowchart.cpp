// Turns each flow's diagram into the labelled nodes and edges that Mermaid and DOT share.

#include "render/diagram/flowchart.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "render/diagram/card_text.hpp"
#include "render/markup.hpp"

namespace afv::render {
namespace {

constexpr size_t longestChartLine = 120;
constexpr size_t mostChartLines = 24;

void addChartLine(ChartNode& node, std::string_view text) {
  if (node.lines.size() == mostChartLines) node.lines.back() = "…";
  if (node.lines.size() == mostChartLines || text.empty()) return;
  node.lines.push_back(wrapWords(printableLine(text), longestChartLine, 1).front());
}

void describeCard(ChartNode& node, const Card& card, const graph::Flow& flow, std::string_view status) {
  if (card.kind == CardKind::Config) {
    std::string line = fmt::format("{} {}", annotationOf(*card.role), card.name);
    if (const std::string_view library = libraryOf(*card.node); !library.empty()) line += fmt::format(" ({})", library);
    addChartLine(node, status.empty() ? line : fmt::format("{}: {}", line, status));
    return;
  }
  if (card.kind == CardKind::Group) {
    addChartLine(node, fmt::format("group {}", card.name));
    addChartLine(node, originOf(card));
    return;
  }
  addChartLine(node, card.position > 0 ? fmt::format("{} · {}", card.position, card.name) : std::string(card.name));
  for (const std::string& line : wrapWords(card.node->description, 48, 2)) addChartLine(node, line);
  if (card.node->runningClass != flow.testClass)
    addChartLine(node, fmt::format("in {}", withoutPackage(card.node->className())));
  else if (card.node->isInherited())
    addChartLine(node, fmt::format("from {}", withoutPackage(card.node->declaringClass())));
  addChartLine(node, libraryOf(*card.node));
  addChartLine(node, status);
  node.isDashed = card.isContext || !card.node->runs();
}

ChartEdge::Style styleOf(const Arrow& arrow) {
  if (arrow.isInCycle) return ChartEdge::Style::Cycle;
  if (arrow.isSequence) return ChartEdge::Style::Sequence;
  return arrow.isImplied ? ChartEdge::Style::Implied : ChartEdge::Style::Dependency;
}

Flowchart flowchartOf(const View& view, const graph::Flow& flow, size_t number) {
  const Diagram diagram = diagramOf(flow);
  const auto idOf = [&](size_t card) { return fmt::format("n{}_{}", number, card); };
  Flowchart chart{printableLine(flow.testClass->name)};
  if (const std::string note = leftOutNote(diagram.whyLeftOut); !note.empty()) chart.title += " · " + note;
  size_t top = diagram.firstStep;
  size_t bottom = diagram.firstStep;
  for (size_t index = 0; index < diagram.cards.size(); ++index) {
    const Card& card = diagram.cards[index];
    const bool isConfig = card.kind == CardKind::Config;
    if (!isConfig || index == 0 || diagram.cards[index - 1].section != card.section)
      chart.nodes.push_back({idOf(index), card.kind});
    const StepSummary summary = summariseCard(card, flow, view.run);
    describeCard(chart.nodes.back(), card, flow, statusLineOf(summary));
    chart.nodes.back().state = std::min(chart.nodes.back().state, summary.state);
    if (!isConfig && card.layer < diagram.cards[top].layer) top = index;
    if (!isConfig && card.layer > diagram.cards[bottom].layer) bottom = index;
  }
  for (const Arrow& arrow : diagram.arrows) chart.edges.push_back({idOf(arrow.from), idOf(arrow.to), styleOf(arrow)});
  if (!flow.setUp.empty()) chart.edges.push_back({chart.nodes.front().id, idOf(top), ChartEdge::Style::Invisible});
  if (!flow.tearDown.empty()) chart.edges.push_back({idOf(bottom), chart.nodes.back().id, ChartEdge::Style::Invisible});
  return chart;
}

}  // namespace

std::vector<Flowchart> flowchartsOf(const View& view) {
  std::vector<Flowchart> charts;
  for (const graph::Flow& flow : graph::allFlows(view.analysis.scopes))
    charts.push_back(flowchartOf(view, flow, charts.size()));
  return charts;
}

}  // namespace afv::render
