#pragma once

// What the stages of the layout hand to each other. They are declared below in the order that they run. All but the
// first work on one part of the graph, which no link joins to the others.
//
//   stack    Nodes with the same links, as a table in a frame. The later stages see it as one node.
//   trunk    The straight, upright part of an arrow that passes rows. Arrows with a common end share one.
//   item     What takes a place in a row: a node or a trunk.
//   segment  The part of an arrow between two neighbouring rows.
//   detour   A trunk that is fitted in after the items have their places: for arrows that are hidden, lead back up or
//            are very long.
//   net      Segments with a common end, which share one level line.
//   track    A height in the gap between two rows, which nets share only if they lie side by side.

#include <cstddef>
#include <cstdint>
#include <limits>
#include <vector>

#include "layout/layout.hpp"

namespace afv::layout {

inline constexpr LayoutIndex none = std::numeric_limits<LayoutIndex>::max();

/// A graph in which each stack is one node.
struct StackedGraph {
  Graph graph;
  std::vector<bool> isStack;        ///< For each of its nodes.
  std::vector<LayoutIndex> nodeOf;  ///< For each node of the original graph.
  std::vector<Box> inStack;         ///< For each of those that is stacked, its box within the frame.
  std::vector<LayoutIndex> linkOf;  ///< For each link of the original graph.
};

struct RowRange {
  LayoutIndex first = 0;
  LayoutIndex last = 0;
};

/// Two items of neighbouring rows that an arrow joins. A trunk is joined to itself.
struct Segment {
  LayoutIndex upper = 0;
  LayoutIndex lower = 0;
};

/// Links that share a trunk or a detour.
struct Bundle {
  RowRange rows;  ///< Those that it passes.
  std::vector<LayoutIndex> links;

  size_t length() const { return rows.last - rows.first + 1; }
};

/// Rows of items. An item is a node, by its index, or else a trunk, which is in each row that it passes.
/// A tall stack of leaves is also in the rows that it hangs down into, and is joined to itself as a trunk is.
struct Grid {
  LayoutIndex nodeCount = 0;
  std::vector<std::vector<LayoutIndex>> rows;
  std::vector<RowRange> rowsOf;                ///< For each item.
  std::vector<std::vector<Segment>> segments;  ///< For each row, those to the next, sorted by their ends.
  std::vector<LayoutIndex> trunkOf;            ///< For each link, an item or `none`.
  std::vector<Bundle> detours;                 ///< Shortest first.

  bool isTrunk(LayoutIndex item) const { return item >= nodeCount; }
  LayoutIndex rowOf(LayoutIndex node) const { return rowsOf[node].first; }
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

/// Stacks the families of the wide layers.
StackedGraph stackFamilies(const Graph& graph, uint32_t columns);

/// Gives the leaves that a layer has too many for `columns` a row of their own below it, if one is enough.
void wrapLeaves(Graph& graph, uint32_t columns);

/// Gives each layer a row, and each link its segments and trunk, or its detour.
Grid makeGrid(const StackedGraph& stacked, int room);

/// Orders each row for few crossings. Trunks never cross each other, which lets each be one straight line.
/// Returns how many are left.
uint64_t orderBySweeps(Grid& grid);

/// Removes more crossings, at more cost.
void orderByMoves(Grid& grid, uint64_t crossings);

uint64_t countCrossings(Grid& grid);

/// The x and width of each item, from 0. Branches are straight, as far as that fits `room`.
std::vector<Box> placeItems(const Graph& graph, const Grid& grid, int room);

/// Finds the detours, nets and tracks, and from those the y of each row and the route of each link.
Layout drawGrid(const StackedGraph& stacked, const Grid& grid, std::vector<Box> items);

}  // namespace afv::layout
