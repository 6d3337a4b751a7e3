#pragma once

#include <functional>

#include "graph/digraph.hpp"
#include "model/scope.hpp"

namespace afv::graph {

/// For each node, the indexes of the scope's edges that have it at that end.
Adjacency edgesByNode(const Scope& scope, NodeIndex Edge::* end);

/// For each node, the indexes of the scope's group dependencies that have it on that side.
Adjacency groupsByNode(const Scope& scope, std::vector<NodeIndex> GroupDependency::* side);

/// What each node of a scope needs.
struct Prerequisites {
  /// Whether a view shows that the second node needs the first.
  using IsShown = std::function<bool(NodeIndex, NodeIndex)>;

  explicit Prerequisites(const Scope& whole)
      : scope(whole), edges(edgesByNode(whole, &Edge::to)), groups(groupsByNode(whole, &GroupDependency::dependents)) {}

  /// Counts what lies behind the node's links that are not shown, nearest first. It stops at 99, because a step may be
  /// context to thousands of flows. `isShown` is asked about the members of a group too.
  UnshownNeeds unshownOf(NodeIndex node, const IsShown& isShown) const;

  const Scope& scope;
  Adjacency edges;
  Adjacency groups;
};

}  // namespace afv::graph
