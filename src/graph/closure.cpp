// Follows dependencies and groups, to find all that some steps need or are needed by.

#include "graph/closure.hpp"

#include <algorithm>

#include "graph/digraph.hpp"
#include "support/containers.hpp"

namespace afv::graph {

std::vector<NodeIndex> withPrerequisites(const Scope& scope, std::span<const NodeIndex> nodes) {
  return reachableSteps(linksOf(scope, {.sequences = false}).build(Direction::ToPrerequisites), nodes);
}

std::vector<NodeIndex> withDependents(const Scope& scope, std::span<const NodeIndex> nodes) {
  return reachableSteps(linksOf(scope, {.sequences = false}).build(Direction::ToDependents), nodes);
}

std::vector<NodeIndex> directPrerequisites(const Scope& scope, std::span<const NodeIndex> nodes) {
  std::vector<bool> isAsked(scope.nodes.size());
  for (const NodeIndex node : nodes) isAsked[node] = true;
  std::vector<NodeIndex> needed;
  for (const Edge& edge : scope.edges)
    if (edge.isNeed() && isAsked[edge.to]) needed.push_back(edge.from);
  for (const GroupDependency& group : scope.groupDependencies)
    if (std::ranges::any_of(group.dependents, [&](NodeIndex node) -> bool { return isAsked[node]; }))
      needed.insert(needed.end(), group.members.begin(), group.members.end());
  sortWithoutRepeats(needed);
  return needed;
}

}  // namespace afv::graph
