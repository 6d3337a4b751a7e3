// Chooses the part of a changed flow that fits into a pull request's comment, and labels it.

#include "render/changes/change_picture.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <vector>

#include "graph/digraph.hpp"
#include "render/diagram/flowchart.hpp"
#include "render/diagram/mermaid.hpp"
#include "render/plain_text.hpp"
#include "support/text.hpp"

namespace afv::render {
namespace {

constexpr size_t mostPictureCards = 12;
constexpr size_t mostPictureArrows = 30;

/// The most wanted first.
enum class Interest : uint8_t { Changed, AtChangedArrow, Neighbour, Rest, None };

std::vector<Interest> interestsIn(const Diagram& diagram, const ChangeMarks& marks) {
  std::vector<Interest> interests;
  for (const Card& card : diagram.cards) {
    const Interest otherwise = card.kind == CardKind::Config || card.isContext ? Interest::None : Interest::Rest;
    const bool isChanged = marks.kindOf(card.node) != ChangeKind::None && !card.isContext;
    interests.push_back(isChanged ? Interest::Changed : otherwise);
  }
  for (const Arrow& arrow : diagram.arrows) {
    // What has changed in another class has its own picture.
    if (arrow.isImplied || diagram.cards[arrow.to].isContext) continue;
    const bool isChanged = marks.kindOf(arrow, diagram) != ChangeKind::None;
    if (!isChanged && std::min(interests[arrow.from], interests[arrow.to]) != Interest::Changed) continue;
    for (const uint32_t end : {arrow.from, arrow.to})
      interests[end] = std::min(interests[end], isChanged ? Interest::AtChangedArrow : Interest::Neighbour);
  }
  return interests;
}

/// In the diagram's order.
std::vector<uint32_t> chooseCards(const Diagram& diagram, const ChangeMarks& marks) {
  const std::vector<Interest> interests = interestsIn(diagram, marks);
  std::vector<uint32_t> cards;
  for (uint32_t card = 0; card < interests.size(); ++card)
    if (interests[card] != Interest::None) cards.push_back(card);
  if (cards.size() <= mostPictureCards) return cards;
  std::erase_if(cards, [&](uint32_t card) { return interests[card] == Interest::Rest; });
  std::ranges::stable_sort(cards, {}, [&](uint32_t card) { return interests[card]; });
  cards.resize(std::min(cards.size(), mostPictureCards));
  std::ranges::sort(cards);
  return cards;
}

ChartNode pictureNodeOf(const Card& card, ChangeKind change) {
  constexpr size_t widestName = 60;
  ChartNode node{card.kind, card.section, card.layer};
  node.change = change;
  node.isDashed = card.isContext || change == ChangeKind::Removed;
  const std::string name = cutToWidth(card.name, widestName);
  if (card.kind == CardKind::Group)
    node.lines.push_back("group " + name);
  else if (card.role)
    node.lines.push_back(fmt::format("{} {}", annotationOf(*card.role), name));
  else
    node.lines.push_back(card.position > 0 ? fmt::format("{} · {}", card.position, name) : name);
  if (card.isOfOtherClass) node.lines.push_back("in " + cutToWidth(withoutPackage(card.node->className()), widestName));
  if (change != ChangeKind::None)
    node.lines.emplace_back(lookOf(change).word);
  else if (card.node && !card.node->runs())
    node.lines.emplace_back(describe(card.node->whyNotRun));
  return node;
}

}  // namespace

std::string changePicture(const graph::Flow& flow, const ChangeMarks& marks) {
  const Diagram diagram = diagramOf(flow, marks);
  Flowchart chart{cutToWidth(withoutPackage(flow.testClass->name), 100)};
  std::vector<uint32_t> nodeOf(diagram.cards.size(), graph::absent);
  auto undrawn = static_cast<size_t>(std::ranges::count(flow.steps, false, &graph::FlowStep::isContext));
  for (const uint32_t index : chooseCards(diagram, marks)) {
    const Card& card = diagram.cards[index];
    nodeOf[index] = static_cast<uint32_t>(chart.nodes.size());
    chart.nodes.push_back(pictureNodeOf(card, marks.kindOf(card.node)));
    if (card.node && !card.role && !card.isContext) --undrawn;
  }
  if (chart.nodes.empty()) return {};
  if (undrawn > 0) chart.summary = counted(undrawn, "more step") + " not drawn";
  for (const Arrow& arrow : diagram.arrows) {
    if (nodeOf[arrow.from] == graph::absent || nodeOf[arrow.to] == graph::absent || arrow.isImplied) continue;
    chart.edges.push_back(chartEdgeOf(arrow, nodeOf[arrow.from], nodeOf[arrow.to]));
    chart.edges.back().change = marks.kindOf(arrow, diagram);
  }
  if (chart.edges.size() > mostPictureArrows)
    std::erase_if(chart.edges, [](const ChartEdge& edge) { return edge.change == ChangeKind::None; });
  return mermaid({std::move(chart)});
}

}  // namespace afv::render
