// Searches, layers and cycles of a directed graph.

#include "graph/digraph.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

namespace afv::graph {
namespace {

/// A topological order, but for the arcs that close cycles.
std::vector<Vertex> reversePostorder(const Adjacency& next) {
  std::vector<Vertex> roots(next.size());
  std::iota(roots.begin(), roots.end(), 0);
  std::vector<Vertex> order = postorder(next, roots);
  std::ranges::reverse(order);
  return order;
}

/// Gives `label` to each unlabelled vertex that can be reached from `start`.
void flood(const Adjacency& next, Vertex start, uint32_t label, std::vector<uint32_t>& labels,
           std::vector<Vertex>& pending) {
  const auto reach = [&](Vertex vertex) {
    if (labels[vertex] != absent) return;
    labels[vertex] = label;
    pending.push_back(vertex);
  };
  reach(start);
  while (!pending.empty()) {
    const Vertex vertex = pending.back();
    pending.pop_back();
    std::ranges::for_each(next[vertex], reach);
  }
}

/// Searches breadth first within the part of `start`. Returns the vertex that leads back to it, or `absent`.
Vertex searchWayBack(const Adjacency& next, Vertex start, std::span<const uint32_t> parts, std::vector<Vertex>& parents,
                     std::vector<Vertex>& queue) {
  queue.assign(1, start);
  for (size_t head = 0; head < queue.size(); ++head) {
    const Vertex from = queue[head];
    for (const Vertex to : next[from]) {
      if (to == start) return from;
      if (parts[to] != parts[start] || parents[to] != absent) continue;
      parents[to] = from;
      queue.push_back(to);
    }
  }
  return absent;
}

}  // namespace

Adjacency::Adjacency(size_t size, std::span<const Arc> arcs) : starts_(size + 1), targets_(arcs.size()) {
  for (const Arc& arc : arcs) ++starts_[arc.from];
  std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
  for (size_t index = arcs.size(); index-- > 0;) targets_[--starts_[arcs[index].from]] = arcs[index].to;
}

DigraphBuilder::DigraphBuilder(size_t stepCount)
    : stepCount_(static_cast<uint32_t>(stepCount)), vertexCount_(stepCount_) {}

// Members lead to a vertex for the group, and that leads to the dependents. A step that is both must not reach itself
// that way. So such steps lead to a second vertex, which leads only to the other dependents, and among themselves they
// form a star that keeps them all in one cycle.
void DigraphBuilder::addGroup(std::span<const Vertex> members, std::span<const Vertex> dependents) {
  constexpr uint8_t asMember = 1;
  constexpr uint8_t asDependent = 2;
  constexpr uint8_t asBoth = asMember | asDependent;
  roles_.resize(stepCount_);
  for (const Vertex member : members) roles_[member] |= asMember;
  for (const Vertex dependent : dependents) roles_[dependent] |= asDependent;

  const Vertex groupVertex = vertexCount_++;
  const Vertex secondVertex = vertexCount_++;
  Vertex centre = absent;
  for (const Vertex member : members) {
    const bool isBoth = roles_[member] == asBoth;
    addEdge(member, isBoth ? secondVertex : groupVertex);
    if (isBoth && centre == absent) centre = member;
    if (!isBoth || member == centre) continue;
    addEdge(centre, member);
    addEdge(member, centre);
  }
  for (const Vertex dependent : dependents) {
    addEdge(groupVertex, dependent);
    if (centre != absent && roles_[dependent] != asBoth) addEdge(secondVertex, dependent);
  }

  for (const Vertex member : members) roles_[member] = 0;
  for (const Vertex dependent : dependents) roles_[dependent] = 0;
}

Digraph DigraphBuilder::build(Direction direction) const {
  if (direction == Direction::ToDependents) return {stepCount_, Adjacency(vertexCount_, arcs_)};
  std::vector<Arc> reversed = arcs_;
  for (Arc& arc : reversed) std::swap(arc.from, arc.to);
  return {stepCount_, Adjacency(vertexCount_, reversed)};
}

DigraphBuilder linksOf(const Scope& scope, Links links) {
  DigraphBuilder builder(scope.nodes.size());
  for (const Edge& edge : scope.edges)
    if ((edge.isNeed() ? links.dependencies : links.sequences) && (links.hidden || edge.kind != Edge::Kind::Hidden))
      builder.addEdge(edge.from, edge.to);
  if (links.groups)
    for (const GroupDependency& group : scope.groupDependencies) builder.addGroup(group.members, group.dependents);
  return builder;
}

std::vector<Vertex> postorder(const Adjacency& next, std::span<const Vertex> roots) {
  struct Visit {
    Vertex vertex;
    uint32_t arcsTaken;
  };
  std::vector<Vertex> order;
  order.reserve(next.size());
  std::vector<bool> isSeen(next.size());
  std::vector<Visit> path;
  const auto enter = [&](Vertex vertex) {
    if (isSeen[vertex]) return;
    isSeen[vertex] = true;
    path.push_back({vertex, 0});
  };
  for (const Vertex root : roots) {
    enter(root);
    while (!path.empty()) {
      Visit& visit = path.back();
      if (const std::span targets = next[visit.vertex]; visit.arcsTaken < targets.size()) {
        enter(targets[visit.arcsTaken++]);
      } else {
        order.push_back(visit.vertex);
        path.pop_back();
      }
    }
  }
  return order;
}

// Kosaraju's algorithm.
std::vector<uint32_t> strongParts(const Adjacency& next) {
  std::vector<Arc> reversed;
  reversed.reserve(next.arcCount());
  for (Vertex from = 0; from < next.size(); ++from)
    for (const Vertex to : next[from]) reversed.push_back({to, from});
  const Adjacency previous(next.size(), reversed);
  std::vector<uint32_t> parts(next.size(), absent);
  std::vector<Vertex> pending;
  for (const Vertex vertex : reversePostorder(next)) flood(previous, vertex, vertex, parts, pending);
  return parts;
}

Layering layerGraph(const Digraph& graph) {
  const uint32_t size = graph.next.size();
  Layering layering{reversePostorder(graph.next), std::vector<uint32_t>(size), std::vector<uint32_t>(size)};
  for (uint32_t place = 0; place < size; ++place) layering.places[layering.order[place]] = place;
  for (const Vertex from : layering.order) {
    const uint32_t below = layering.layers[from] + (graph.isStep(from) ? 1 : 0);
    for (const Vertex to : graph.next[from]) {
      if (layering.givesWay(from, to))
        layering.hasCycle = true;
      else
        layering.layers[to] = std::max(layering.layers[to], below);
    }
  }
  return layering;
}

std::vector<std::vector<Vertex>> shortCycles(const Digraph& graph) {
  const std::vector<uint32_t> parts = strongParts(graph.next);
  std::vector<bool> isSearched(parts.size());
  std::vector<Vertex> parents(parts.size(), absent);
  std::vector<Vertex> queue;
  std::vector<std::vector<Vertex>> cycles;
  for (Vertex start = 0; start < graph.stepCount; ++start) {
    if (isSearched[parts[start]]) continue;
    isSearched[parts[start]] = true;
    const Vertex last = searchWayBack(graph.next, start, parts, parents, queue);
    if (last == absent) continue;
    std::vector<Vertex>& cycle = cycles.emplace_back();
    for (Vertex vertex = last; vertex != absent; vertex = parents[vertex])
      if (graph.isStep(vertex)) cycle.push_back(vertex);
    std::ranges::reverse(cycle);
  }
  return cycles;
}

std::vector<Vertex> reachableSteps(const Digraph& graph, std::span<const Vertex> starts) {
  std::vector<uint32_t> labels(graph.next.size(), absent);
  std::vector<Vertex> pending;
  for (const Vertex start : starts) flood(graph.next, start, 0, labels, pending);
  std::vector<Vertex> steps;
  for (Vertex step = 0; step < graph.stepCount; ++step)
    if (labels[step] != absent) steps.push_back(step);
  return steps;
}

}  // namespace afv::graph
