// Prepares a flow's links for the connector lines of rails.hpp, and finds orders in which to list its steps.

#include "render/rails/rail_links.hpp"
#include "support/containers.hpp"

#include <algorithm>
#include <functional>
#include <tuple>
#include <utility>

namespace afv::render {
namespace {

using graph::absent;
using graph::Adjacency;
using graph::Arc;
using graph::Vertex;

void addGroupLinks(const graph::FlowGroup& group, Vertex vertex, std::vector<Arc>& arcs) {
  // A member that depends on its own group comes after the group, and the other dependents after it.
  const auto isDependent = [&](Vertex step) { return std::ranges::binary_search(group.dependents, step); };
  const auto found = std::ranges::find_if(group.members, isDependent);
  const Vertex last = found == group.members.end() ? absent : *found;
  for (const Vertex member : group.members)
    if (member != last) arcs.push_back({member, vertex});
  for (const Vertex dependent : group.dependents)
    arcs.push_back({last == absent || dependent == last ? vertex : last, dependent});
}

std::vector<bool> findOnlyHiddenDependents(const graph::Flow& flow) {
  std::vector<bool> hasOnlyHidden(flow.steps.size() + flow.groups.size());
  for (const bool isHidden : {true, false})
    for (const graph::FlowEdge& edge : flow.edges)
      if (!edge.isImplied && (edge.edge->kind == Edge::Kind::Hidden) == isHidden) hasOnlyHidden[edge.from] = isHidden;
  for (const graph::FlowGroup& group : flow.groups)
    for (const Vertex member : group.members) hasOnlyHidden[member] = false;
  return hasOnlyHidden;
}

}  // namespace

RailLinks railLinksOf(const graph::Flow& flow) {
  RailLinks links{.size = flow.steps.size() + flow.groups.size()};
  std::vector<Arc> arcs;
  for (const graph::FlowEdge& edge : flow.edges)
    if (!edge.isImplied) (edge.closesCycle ? links.upwards : arcs).push_back({edge.from, edge.to});
  links.hasOnlyHiddenDependents = findOnlyHiddenDependents(flow);
  for (Vertex step = 0; step < flow.steps.size(); ++step)
    if (flow.node(step).selfDependency) links.upwards.push_back({step, step});
  for (size_t group = 0; group < flow.groups.size(); ++group)
    addGroupLinks(flow.groups[group], static_cast<Vertex>(flow.steps.size() + group), arcs);
  const auto ends = [](const Arc& arc) { return std::tuple(arc.from, arc.to); };
  sortWithoutRepeats(arcs, ends);
  const graph::Layering layering = graph::layerGraph({.next = Adjacency(links.size, arcs)});
  for (const Arc& arc : arcs) (layering.givesWay(arc.from, arc.to) ? links.upwards : links.downwards).push_back(arc);
  return links;
}

std::vector<Arc> turnedAround(std::vector<Arc> arcs) {
  for (Arc& arc : arcs) std::swap(arc.from, arc.to);
  return arcs;
}

std::vector<uint32_t> numberParts(const RailLinks& links, std::span<const Vertex> preferredOrder) {
  std::vector<Arc> bothWays;
  for (const std::vector<Arc>* arcs : {&links.downwards, &links.upwards})
    for (const Arc& arc : *arcs) bothWays.insert(bothWays.end(), {arc, {arc.to, arc.from}});
  std::vector<uint32_t> parts = graph::strongParts(Adjacency(links.size, bothWays));
  std::vector<uint32_t> numbers(links.size, absent);
  for (uint32_t place = 0; place < preferredOrder.size(); ++place)
    numbers[parts[preferredOrder[place]]] = std::min(numbers[parts[preferredOrder[place]]], place);
  for (uint32_t& part : parts) part = numbers[part];
  return parts;
}

std::vector<Vertex> branchByBranch(const RailLinks& links, std::vector<Vertex> preferredOrder) {
  const std::vector<uint32_t> heights =
      graph::layerGraph({static_cast<uint32_t>(links.size), Adjacency(links.size, turnedAround(links.downwards))})
          .layers;
  // A search leaves last what it enters first, so all is given to it backwards.
  std::vector<Arc> arcs = links.downwards;
  std::ranges::sort(arcs, std::greater(), [&](const Arc& arc) { return std::tuple(heights[arc.to], arc.to); });
  std::vector<bool> isRoot(links.size, true);
  for (const Arc& arc : arcs) isRoot[arc.to] = false;
  std::erase_if(preferredOrder, [&](Vertex vertex) { return !isRoot[vertex]; });
  std::ranges::reverse(preferredOrder);
  std::vector<Vertex> order = graph::postorder(Adjacency(links.size, arcs), preferredOrder);
  std::ranges::reverse(order);
  return order;
}

}  // namespace afv::render
