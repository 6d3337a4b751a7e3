// Looks up what a step needs, and counts the part of it that a view leaves out.

#include "graph/prerequisites.hpp"

#include <algorithm>
#include <vector>

namespace afv::graph {
namespace {

constexpr size_t mostCountedNeeds = 99;
/// Bounds the work where many links lead to few steps.
constexpr size_t mostFollowedLinks = 2000;

}  // namespace

Adjacency edgesByNode(const Scope& scope, NodeIndex Edge::* end) {
  std::vector<Arc> arcs;
  arcs.reserve(scope.edges.size());
  for (uint32_t edge = 0; edge < scope.edges.size(); ++edge) arcs.push_back({scope.edges[edge].*end, edge});
  return {scope.nodes.size(), arcs};
}

Adjacency groupsByNode(const Scope& scope, std::vector<NodeIndex> GroupDependency::* side) {
  std::vector<Arc> arcs;
  for (uint32_t group = 0; group < scope.groupDependencies.size(); ++group)
    for (const NodeIndex node : scope.groupDependencies[group].*side) arcs.push_back({node, group});
  return {scope.nodes.size(), arcs};
}

UnshownNeeds Prerequisites::unshownOf(NodeIndex node, const IsShown& isShown) const {
  UnshownNeeds needs;
  std::vector<NodeIndex> found = {node};
  size_t followed = 0;
  // Returns whether to go on.
  const auto follow = [&](NodeIndex from, NodeIndex to) {
    const bool isNew = !isShown(from, to) && std::ranges::find(found, from) == found.end();
    needs.isPartCounted = ++followed > mostFollowedLinks || (isNew && found.size() > mostCountedNeeds);
    if (isNew && !needs.isPartCounted) found.push_back(from);
    return !needs.isPartCounted;
  };
  for (size_t next = 0; next < found.size() && !needs.isPartCounted; ++next) {
    const NodeIndex to = found[next];
    const auto followEdge = [&](uint32_t edge) {
      return !scope.edges[edge].isNeed() || follow(scope.edges[edge].from, to);
    };
    const auto followGroup = [&](uint32_t group) {
      return std::ranges::all_of(scope.groupDependencies[group].members,
                                 [&](NodeIndex member) { return follow(member, to); });
    };
    if (!std::ranges::all_of(edges[to], followEdge) || !std::ranges::all_of(groups[to], followGroup)) break;
  }
  if (found.size() == 1) return {};
  needs.count = static_cast<uint32_t>(found.size() - 1);
  needs.nearestClass = scope.nodes[found[1]].runningClass;
  needs.nearest = scope.nodes[found[1]].method;
  needs.spansClasses = std::any_of(found.begin() + 1, found.end(), [&](NodeIndex other) {
    return scope.nodes[other].runningClass != needs.nearestClass;
  });
  return needs;
}

}  // namespace afv::graph
