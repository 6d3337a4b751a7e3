#pragma once

// A layered layout, from top to bottom, in pixels. Each layer is a row. Arrows run straight down
// between the cards and turn only in the gaps between rows, so none can cross a card.

#include <cstdint>
#include <span>
#include <vector>

namespace afv::layout {

using LayoutIndex = uint32_t;

/// The space between two cards of a row.
inline constexpr int cardGap = 14;
/// The space between two cards of a table, where no arrow passes.
inline constexpr int tableGap = 3;

struct Node {
  uint32_t layer = 0;  ///< Numbers may be left out.
  int width = 0;
  int height = 0;  ///< The least that it needs; it gets that of the cards beside it.
};

/// One that does not lead to a deeper layer is taken round the side.
struct LayoutLink {
  LayoutIndex from = 0;
  LayoutIndex to = 0;
  bool isHidden = false;  ///< Other links imply it. It gets a route, but has no say in where cards stand.
};

/// No link occurs twice. Where crossings allow, nodes of a layer keep their order.
struct Graph {
  std::vector<Node> nodes;
  std::vector<LayoutLink> links;
};

struct LayoutOptions {
  int room = 0;              ///< The width to aim for. No arrow is made harder to follow for it.
  uint32_t columns = 1;      ///< In a layer of more nodes, if not sooner, those with the same links are stacked.
  bool wrapsLeaves = false;  ///< If it still has more, some of its leaves move into a second row.
};

struct PixelPoint {
  int x = 0;
  int y = 0;

  bool operator==(const PixelPoint&) const = default;
};

struct Box {
  int x = 0;
  int y = 0;
  int width = 0;
  int height = 0;

  int right() const { return x + width; }
  int bottom() const { return y + height; }
  int centre() const { return x + width / 2; }
  bool operator==(const Box&) const = default;
};

/// An arrow leaves the bottom of a card or stack, and enters the top of another.
struct Route {
  PixelPoint start;
  std::vector<PixelPoint> turns;  ///< For each, it runs upright to that y, and then across to that x.
  PixelPoint end;

  bool operator==(const Route&) const = default;
};

struct Layout {
  int width = 0;
  int height = 0;
  int outerWidth = 0;  ///< With the hidden arrows.
  uint64_t crossings = 0;
  std::vector<Box> boxes;     ///< One for each node.
  std::vector<Route> routes;  ///< One for each link.
  std::vector<Box> stacks;    ///< The frames round nodes with the same links. Their arrows meet the frame.
  std::vector<int> breaks;    ///< The y of each gap between parts that no link joins.

  /// Moves all that it holds, and leaves its size as it is.
  void moveBy(PixelPoint offset);
  bool operator==(const Layout&) const = default;
};

/// The sets of two or more nodes that have the same layer, parents and children, in the order of their first nodes.
std::vector<std::vector<LayoutIndex>> familiesOf(const Graph& graph);

/// Nodes of one width without links, row by row.
Layout layOutTable(std::span<const Node> nodes, uint32_t columns);

Layout layOut(const Graph& graph, const LayoutOptions& options);

}  // namespace afv::layout
