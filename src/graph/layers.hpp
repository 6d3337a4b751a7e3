#pragma once

#include <vector>

#include "model/scope.hpp"

namespace afv::graph {

/// Puts each node one layer below its deepest prerequisite, through edges and groups. In a cycle one edge gives way.
void assignLayers(Scope& scope);

/// Which links a search for cycles follows.
struct CycleLinks {
  bool edges = true;
  bool groups = true;
};

/// One short cycle for each set of nodes that all need each other. Each node needs the next, and the last the first.
/// Nodes that do not run are in no cycle.
std::vector<std::vector<NodeIndex>> findCycles(const Scope& scope, CycleLinks links = {});

}  // namespace afv::graph
