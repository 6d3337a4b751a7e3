#pragma once

#include <random>
#include <vector>

#include "layout/grid.hpp"

namespace afv::layout {

/// A coarser grid, in which items that hang one below the other are joined into one, so that they move together.
struct Chains {
  Grid grid;                         ///< Only its rows, segments and bands. Its items are the chains.
  std::vector<LayoutIndex> chainOf;  ///< For each item of the finer grid.
};

/// Joins along as many segments as it can, in random order. Like trunks, chains never cross each other.
Chains joinChains(const Grid& grid, std::minstd_rand& random);

/// Orders each row as its chains are ordered.
void followChains(Grid& grid, const Chains& chains);

}  // namespace afv::layout
