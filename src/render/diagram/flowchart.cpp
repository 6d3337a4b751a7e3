// Turns each flow's diagram into the labelled nodes and edges that Mermaid and DOT share.

#include "render/diagram/flowchart.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>

#include "graph/hidden_edges.hpp"
#include "render/diagram/arrangement.hpp"
#include "render/diagram/card_text.hpp"
#include "render/markup.hpp"
#include "render/step_notes.hpp"

namespace afv::render {
namespace {

constexpr size_t longestChartLine = 120;
constexpr size_t mostChartLines = 24;
constexpr size_t leastMergedFamily = 3;

void addChartLine(ChartNode& node, std::string_view text) {
  if (node.lines.size() == mostChartLines) node.lines.back() = "…";
  if (node.lines.size() == mostChartLines || text.empty()) return;
  node.lines.push_back(wrapWords(printableLine(text), longestChartLine, 1).front());
}

std::string numberedName(const Card& card) {
  return card.position > 0 ? fmt::format("{} · {}", card.position, card.name) : std::string(card.name);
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
    addChartLine(node, card.size == 0 ? std::string(status) : originOf(card));
    node.isDashed = card.size == 0;
    return;
  }
  addChartLine(node, numberedName(card));
  for (const std::string& line : wrapWords(card.node->description, 48, 2)) addChartLine(node, line);
  if (card.node->runningClass != flow.testClass)
    addChartLine(node, fmt::format("in {}", withoutPackage(card.node->className())));
  else if (card.node->isInherited())
    addChartLine(node, fmt::format("from {}", withoutPackage(card.node->declaringClass())));
  addChartLine(node, libraryOf(*card.node));
  addChartLine(node, unshownNeedsNote(card.beyond));
  addChartLine(node, overloadsNote(*card.node));
  addChartLine(node, status);
  node.isDashed = card.isContext || !card.node->runs();
}

ChartEdge::Style styleOf(const Arrow& arrow) {
  if (arrow.isInCycle) return ChartEdge::Style::Cycle;
  if (arrow.kind == ArrowKind::Sequence) return ChartEdge::Style::Sequence;
  if (arrow.isImplied) return ChartEdge::Style::Implied;
  return arrow.kind == ArrowKind::Hidden ? ChartEdge::Style::Hidden : ChartEdge::Style::Dependency;
}

std::string labelOf(const Arrow& arrow) {
  constexpr size_t longestLabel = 40;
  if (arrow.kind != ArrowKind::Hidden) return {};
  return wrapWords(printableLine(graph::fieldsOf(*arrow.edge)), longestLabel, 1).front();
}

/// For each card, the first of those that share its node.
std::vector<uint32_t> leadersOf(const Diagram& diagram, const std::vector<StepSummary>& summaries, Families families) {
  std::vector<uint32_t> leaders(diagram.cards.size());
  std::vector<uint32_t> connected;
  for (uint32_t index = 0; index < leaders.size(); ++index) {
    const Card& card = diagram.cards[index];
    const bool goesOn = card.kind == CardKind::Config && index > 0 && diagram.cards[index - 1].section == card.section;
    leaders[index] = goesOn ? leaders[index - 1] : index;
    if (card.section == Section::Connected) connected.push_back(index);
  }
  if (families == Families::KeepApart) return leaders;
  // A hidden dependency has a label of its own, which a merged node would lose.
  std::vector<bool> staysApart(leaders.size());
  for (const Arrow& arrow : diagram.arrows)
    if (arrow.kind == ArrowKind::Hidden) staysApart[arrow.from] = staysApart[arrow.to] = true;
  for (const std::vector<layout::LayoutIndex>& family : layout::familiesOf(graphOf(diagram))) {
    std::map<DisplayState, std::vector<uint32_t>> byState;
    for (const layout::LayoutIndex node : family)
      if (const Card& card = diagram.cards[connected[node]];
          card.kind == CardKind::Test && !card.isContext && !staysApart[connected[node]])
        byState[summaries[connected[node]].state].push_back(connected[node]);
    for (const auto& [state, cards] : byState)
      for (size_t place = 0; cards.size() >= leastMergedFamily && place < cards.size(); ++place)
        leaders[cards[place]] = cards[place - place % mostChartLines];
  }
  return leaders;
}

Flowchart flowchartOf(const View& view, const graph::Flow& flow, Families families) {
  const Diagram diagram = diagramOf(flow);
  Flowchart chart{printableLine(flow.testClass->name)};
  if (const std::string note = leftOutNote(diagram.whyLeftOut); !note.empty()) chart.title += " · " + note;
  if (view.run) chart.summary = results::describe(results::summariseFlow(*view.run, flow));
  std::vector<StepSummary> summaries;
  summaries.reserve(diagram.cards.size());
  for (const Card& card : diagram.cards) summaries.push_back(summariseCard(card, flow, view.run));
  const std::vector<uint32_t> leaders = leadersOf(diagram, summaries, families);
  std::vector<uint32_t> sharers(leaders.size());
  for (const uint32_t leader : leaders) ++sharers[leader];

  std::vector<uint32_t> nodeOf;
  for (uint32_t index = 0; index < diagram.cards.size(); ++index) {
    const Card& card = diagram.cards[index];
    nodeOf.push_back(leaders[index] == index ? static_cast<uint32_t>(chart.nodes.size()) : nodeOf[leaders[index]]);
    if (leaders[index] == index) chart.nodes.push_back({card.kind, card.section, card.layer});
    ChartNode& node = chart.nodes[nodeOf[index]];
    node.isList = sharers[leaders[index]] > 1;
    node.state = std::min(node.state, summaries[index].state);
    const std::string status = statusLineOf(summaries[index]);
    if (card.kind == CardKind::Config || sharers[leaders[index]] == 1)
      describeCard(node, card, flow, status);
    else
      addChartLine(node, status.empty() ? numberedName(card) : fmt::format("{}: {}", numberedName(card), status));
  }
  for (const Arrow& arrow : diagram.arrows)
    if (leaders[arrow.from] == arrow.from && leaders[arrow.to] == arrow.to)
      chart.edges.push_back(chartEdgeOf(arrow, nodeOf[arrow.from], nodeOf[arrow.to]));
  return chart;
}

}  // namespace

ChartEdge chartEdgeOf(const Arrow& arrow, uint32_t from, uint32_t to) {
  return {.from = from, .to = to, .style = styleOf(arrow), .label = labelOf(arrow)};
}

std::vector<Flowchart> flowchartsOf(const View& view, Families families) {
  std::vector<Flowchart> charts;
  for (const graph::Flow& flow : graph::allFlows(view.analysis.scopes))
    charts.push_back(flowchartOf(view, flow, families));
  return charts;
}

std::string chartNodeId(size_t chart, size_t node) { return fmt::format("n{}_{}", chart, node); }

}  // namespace afv::render
