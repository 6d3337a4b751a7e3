#pragma once

// What the stages of the layout hand to each other. They are declared below in the order that they run.

#include <cstddef>
#include <cstdint>
#include <limits>
#include <vector>

#include "layout/layout.hpp"

namespace afv::layout {

inline constexpr Index none = std::numeric_limits<Index>::max();

struct RowRange {
  Index first = 0;
  Index last = 0;
};

struct BandRows {
  RowRange rows;
  uint32_t size = 0;
};

/// Two items of neighbouring rows that an arrow joins. A trunk is joined to itself.
struct Hop {
  Index upper = 0;
  Index lower = 0;
  bool isWeak = false;
};

/// How a link gets from one end to the other.
struct Course {
  Index fromBand = none;  ///< The band that stands in for the node.
  Index toBand = none;
  RowRange rows;       ///< It leaves the first and enters the last.
  Index trunk = none;  ///< An item.
  Index rail = none;   ///< In place of a trunk: a lane to the right of everything.
};

/// Rows of items. An item is a node, by its index, or else a trunk, which is in each row that it passes.
struct Grid {
  Index nodeCount = 0;
  std::vector<std::vector<Index>> rows;
  std::vector<RowRange> rowsOf;  ///< For each item.
  std::vector<BandRows> bands;
  std::vector<Index> bandOfRow;
  std::vector<bool> startsPart;        ///< For each row: no link joins it or those below to the rows above.
  std::vector<std::vector<Hop>> hops;  ///< For each row, those to the next, grouped by their upper ends.
  std::vector<Course> courses;         ///< For each link.
  Index railCount = 0;

  bool isTrunk(Index item) const { return item >= nodeCount; }
};

/// Numbers each row of each item.
class Slots {
 public:
  explicit Slots(const Grid& grid) {
    for (const auto& [first, last] : grid.rowsOf) {
      offsets_.push_back(size_ - first);
      size_ += last - first + 1;
    }
  }

  size_t size() const { return size_; }
  size_t of(Index item, Index row) const { return offsets_[item] + row; }

 private:
  std::vector<size_t> offsets_;
  size_t size_ = 0;
};

/// In a huge graph of long links, moves each side branch down to where it is needed. Others keep their layers.
Graph sinkBranches(Graph graph);

/// Puts the nodes into rows: unconnected parts side by side while they fit, and wide layers wrapped into bands.
Grid fillRows(const Graph& graph, uint32_t columns);

/// Gives each link its course, and adds the trunks and hops.
void planCourses(const Graph& graph, Grid& grid);

/// Orders each row for few crossings. Trunks never cross each other, which lets each be one straight line.
/// Returns how many are left.
uint64_t orderRows(Grid& grid);

/// Removes more crossings, at more cost.
void siftItems(Grid& grid, uint64_t crossings);

/// The x of each item's centre. It reorders a row where the trunks would push cards beyond the last column.
std::vector<int> placeItems(Grid& grid, const Options& options);

Layout drawGrid(const Graph& graph, const Grid& grid, const std::vector<int>& centres, const Options& options);

}  // namespace afv::layout
