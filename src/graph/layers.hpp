#pragma once

#include "model/scope.hpp"

namespace afv::graph {

/// Puts each node one layer below its deepest prerequisite, through edges and groups. In a cycle one edge gives way.
void assignLayers(Scope& scope);

}  // namespace afv::graph
