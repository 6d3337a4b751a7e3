#pragma once

// What the stages of the layout hand to each other. They are declared below in the order that they run.
//
//   trunk    The straight, upright part of an arrow that passes rows. Arrows with a common end share one.
//   rail     A trunk to the right of everything, for arrows that lead back up or are very long.
//   item     What takes a place in a row: a node or a trunk.
//   segment  The part of an arrow between two neighbouring rows.
//   band     The rows of one layer that is too wide for a single row.

#include <cstddef>
#include <cstdint>
#include <limits>
#include <vector>

#include "layout/layout.hpp"

namespace afv::layout {

inline constexpr LayoutIndex none = std::numeric_limits<LayoutIndex>::max();

struct RowRange {
  LayoutIndex first = 0;
  LayoutIndex last = 0;
};

struct BandRows {
  RowRange rows;
  uint32_t size = 0;
};

/// Two items of neighbouring rows that an arrow joins. A trunk is joined to itself.
struct Segment {
  LayoutIndex upper = 0;
  LayoutIndex lower = 0;
  bool isWeak = false;
};

/// How a link gets from one end to the other.
struct LinkPath {
  LayoutIndex fromBand = none;  ///< The band that stands in for the node.
  LayoutIndex toBand = none;
  RowRange rows;             ///< It leaves the first and enters the last.
  LayoutIndex trunk = none;  ///< An item.
  LayoutIndex rail = none;   ///< In place of a trunk: which rail, counted from the left.
};

/// Rows of items. An item is a node, by its index, or else a trunk, which is in each row that it passes.
struct Grid {
  LayoutIndex nodeCount = 0;
  std::vector<std::vector<LayoutIndex>> rows;
  std::vector<RowRange> rowsOf;  ///< For each item.
  std::vector<BandRows> bands;
  std::vector<LayoutIndex> bandOfRow;
  std::vector<bool> startsPart;                ///< For each row: no link joins it or those below to the rows above.
  std::vector<std::vector<Segment>> segments;  ///< For each row, those to the next, grouped by their upper ends.
  std::vector<LinkPath> paths;                 ///< For each link.
  LayoutIndex railCount = 0;

  bool isTrunk(LayoutIndex item) const { return item >= nodeCount; }
};

/// Gives a number to each pair of an item and one of its rows, so that one array can hold something for each.
class Slots {
 public:
  explicit Slots(const Grid& grid) {
    for (const auto& [first, last] : grid.rowsOf) {
      offsets_.push_back(size_ - first);
      size_ += last - first + 1;
    }
  }

  size_t size() const { return size_; }
  size_t of(LayoutIndex item, LayoutIndex row) const { return offsets_[item] + row; }

 private:
  std::vector<size_t> offsets_;
  size_t size_ = 0;
};

/// In a huge graph of long links, moves each side branch down to where it is needed. Others keep their layers.
Graph lowerBranches(Graph graph);

/// Puts the nodes into rows: unconnected parts side by side while they fit, and wide layers wrapped into bands.
Grid fillRows(const Graph& graph, uint32_t columns);

/// Gives each link its path, and adds the trunks and segments.
void planLinkPaths(const Graph& graph, Grid& grid);

/// Orders each row for few crossings. Trunks never cross each other, which lets each be one straight line.
/// Returns how many are left.
uint64_t orderBySweeps(Grid& grid);

/// Removes more crossings, at more cost.
void orderByMoves(Grid& grid, uint64_t crossings);

/// The x of each item's centre. It reorders a row where the trunks would push cards beyond the last column.
std::vector<int> placeItems(Grid& grid, const LayoutOptions& options);

Layout drawGrid(const Graph& graph, const Grid& grid, const std::vector<int>& centres, const LayoutOptions& options);

}  // namespace afv::layout
