#pragma once

#include <map>
#include <span>
#include <vector>

#include "layout/grid.hpp"

namespace afv::layout {

/// What stands in each row, and where a detour can still pass.
class Clearings {
 public:
  Clearings(const Graph& graph, const Grid& grid, std::span<const Box> items);

  /// Takes the x nearest to the detour's ends that is free in all its rows. Once that has cost too much, the rest share
  /// a few lines to the right of everything.
  int take(const Bundle& detour, const Box& from, const Box& to);

  /// Whether anything in the row lies below the box.
  bool isTaken(LayoutIndex row, const Box& box) const;

 private:
  int nearestFree(RowRange rows, int x, bool goesRight);

  /// For each row, the last x of each stretch that is taken, by its first. No two overlap.
  std::vector<std::map<int, int>> taken_;
  int rightmost_ = 0;
  int64_t allowance_;
  int sharedCount_ = 0;
};

}  // namespace afv::layout
