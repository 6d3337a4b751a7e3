#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "graph/digraph.hpp"
#include "graph/flow.hpp"

namespace afv::render {

/// The links of a flow: those that rails can carry downwards, and those that close a cycle.
struct RailLinks {
  size_t size = 0;  ///< The vertices: first the steps, then the groups.
  std::vector<graph::Arc> downwards;
  std::vector<graph::Arc> upwards;
  std::vector<bool> hasOnlyHiddenDependents;  ///< For each vertex.
};

/// Implied edges are left out.
RailLinks railLinksOf(const graph::Flow& flow);

std::vector<graph::Arc> turnedAround(std::vector<graph::Arc> arcs);

/// Numbers the unconnected parts in the order in which `preferredOrder` first names one of their vertices.
std::vector<uint32_t> numberParts(const RailLinks& links, std::span<const graph::Vertex> preferredOrder);

/// An order in which each branch is followed to its end before the next is begun, and the longest goes last.
std::vector<graph::Vertex> branchByBranch(const RailLinks& links, std::vector<graph::Vertex> preferredOrder);

}  // namespace afv::render
