#pragma once

#include <vector>

#include "model/diagnostic.hpp"
#include "model/scope.hpp"

namespace afv::graph {

/// The `parallel-layer` notices of a scope: one for each of its flows' parallel layers.
std::vector<Diagnostic> parallelLayerNotices(const Scope& scope);

}  // namespace afv::graph
