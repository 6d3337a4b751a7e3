#pragma once

#include <functional>
#include <vector>

#include "layout/grid.hpp"

namespace afv::layout {

/// A coarser grid, in which items that hang one below the other are joined into one, so that they move together.
struct Chains {
  Grid grid;                         ///< Only its rows and segments. Its items are the chains.
  std::vector<LayoutIndex> chainOf;  ///< For each item of the finer grid.
};

/// Drops some of a row's segments, and puts the others into the order in which they are to be tried.
using SegmentChoice = std::function<void(std::vector<Segment>&)>;

/// Joins along as many of the chosen segments as it can. Like trunks, chains never cross each other.
Chains joinChains(const Grid& grid, const SegmentChoice& choose);

/// Orders each row as its chains are ordered.
void followChains(Grid& grid, const Chains& chains);

}  // namespace afv::layout
