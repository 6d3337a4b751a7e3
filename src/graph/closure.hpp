#pragma once

#include <span>
#include <vector>

#include "model/scope.hpp"

namespace afv::graph {

/// The nodes with all that they need, through declared and hidden dependencies and groups, but not sequences. Sorted.
std::vector<NodeIndex> withPrerequisites(const Scope& scope, std::span<const NodeIndex> nodes);

/// The nodes with all that needs them. Sorted.
std::vector<NodeIndex> withDependents(const Scope& scope, std::span<const NodeIndex> nodes);

/// What the nodes need directly, through dependencies and groups. Sorted; it may hold some of the nodes themselves.
std::vector<NodeIndex> directPrerequisites(const Scope& scope, std::span<const NodeIndex> nodes);

/// The scope reduced to `wanted`, their stubs, the configuration methods of their classes and, as context, the other
/// nodes of `context`. Another test of those classes that has a configuration role becomes a configuration method.
/// Layers and relative order stay as they are in the whole scope.
Scope narrow(Scope scope, std::span<const NodeIndex> wanted, std::span<const NodeIndex> context);

}  // namespace afv::graph
