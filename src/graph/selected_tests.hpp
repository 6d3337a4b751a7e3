// One test is a node in each scope that has it. These calls look at a selection across the scopes of one analysis.

#pragma once

#include <algorithm>
#include <set>
#include <span>
#include <string_view>
#include <utility>

#include "graph/selector.hpp"

namespace afv::graph {

/// A test, in whichever scope.
using TestOfClass = std::pair<const ClassDecl*, std::string_view>;

inline TestOfClass testOf(const TestNode& node) { return {node.runningClass, node.name()}; }

/// The selected tests for which `isWanted(scope, node)` holds in some scope.
std::set<TestOfClass> selectedTests(const Selection& selection, std::span<const Scope> scopes, const auto& isWanted) {
  std::set<TestOfClass> tests;
  for (size_t index = 0; index < scopes.size(); ++index)
    for (const NodeIndex node : selection[index])
      if (isWanted(scopes[index], scopes[index].nodes[node])) tests.insert(testOf(scopes[index].nodes[node]));
  return tests;
}

/// Drops the nodes for which `isDropped(scope, node)` holds.
void dropFrom(Selection& selection, std::span<const Scope> scopes, const auto& isDropped) {
  for (size_t index = 0; index < scopes.size(); ++index)
    std::erase_if(selection[index],
                  [&](NodeIndex node) { return isDropped(scopes[index], scopes[index].nodes[node]); });
}

}  // namespace afv::graph
