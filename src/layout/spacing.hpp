#pragma once

#include <functional>
#include <vector>

#include "layout/grid.hpp"

namespace afv::layout {

/// The least distances between the neighbours of all rows. A trunk has one x for all its rows, which ties them
/// together.
class Spacing {
 public:
  /// `distance` is asked about a row and a place in it, for the item there and the one before. `margin` is asked about
  /// an item's room at either side.
  Spacing(const Grid& grid, const std::function<int(LayoutIndex, size_t)>& distance,
          const std::function<int(LayoutIndex)>& margin);

  /// The least width that holds every row.
  int width() const { return width_; }
  int leftmost(LayoutIndex item) const { return leftmost_[item]; }
  int rightmost(LayoutIndex item) const { return rightmost_[item]; }

  /// Places near the wanted ones that keep all distances and stay within the width.
  std::vector<int> settle(std::vector<int> wanted) const;

  /// From left to right, moves each item as near to where it wants to be as its neighbours allow.
  void moveEach(std::vector<int>& places, const std::function<int(LayoutIndex)>& wantedFor) const;

 private:
  struct NeighbourPair {
    LayoutIndex left = 0;
    LayoutIndex right = 0;
    int distance = 0;
  };

  void pushRight(std::vector<int>& places) const;
  void pushLeft(std::vector<int>& places) const;

  std::vector<NeighbourPair> pairs_;  ///< An item is on the right in all its pairs before it is on the left in any.
  std::vector<LayoutIndex> order_;    ///< The items in that order.
  std::vector<int> leftmost_;
  std::vector<int> rightmost_;
  int width_ = 0;
};

}  // namespace afv::layout
