#pragma once

#include <vector>

#include "model/scope.hpp"

namespace afv::graph {

/// One scope that runs the given ones in turn, and is named after the first. There must be at least one.
Scope concatenate(std::vector<Scope> parts);

}  // namespace afv::graph
