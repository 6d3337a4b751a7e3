#pragma once

// A layered layout, from top to bottom, in pixels. Arrows bend only in the gaps between rows and otherwise run straight
// down between the cards, so none can cross a card.

#include <cstdint>
#include <optional>
#include <vector>

namespace afv::layout {

using LayoutIndex = uint32_t;

/// The space between two cards of a row.
inline constexpr int cardGap = 20;

struct Node {
  uint32_t layer = 0;  ///< Numbers may be left out.
  int height = 0;      ///< The least that it needs; it gets that of its row.
  int wideHeight = 0;  ///< What it needs as a wide card; 0 if it never widens.
  int width = 0;       ///< 0 for the width of a card, which it cannot exceed.
};

/// One that does not lead to a deeper layer is taken round the side.
struct LayoutLink {
  LayoutIndex from = 0;
  LayoutIndex to = 0;
  bool isWeak = false;  ///< It does not pull its ends into line.
};

/// No link occurs twice. Where crossings allow, nodes of a layer keep their order.
struct Graph {
  std::vector<Node> nodes;
  std::vector<LayoutLink> links;
};

struct LayoutOptions {
  uint32_t columns = 1;  ///< A wider layer wraps.
  int cardWidth = 0;
  int wideWidth = 0;  ///< A card that is alone in its layer gets this width, if no trunk is in the way.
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

/// The straight part of an arrow that passes rows. Arrows with a common end share one.
struct Trunk {
  int x = 0;
  int enterY = 0;
  int leaveY = 0;  ///< Above `enterY` if the arrow leads back up.

  bool operator==(const Trunk&) const = default;
};

/// An arrow leaves the bottom of a card and enters the top of another. If the same node is linked to all cards of a
/// band, those arrows meet the band instead.
struct Route {
  PixelPoint start;
  PixelPoint end;
  std::optional<Trunk> trunk;

  bool operator==(const Route&) const = default;
};

/// The frame round the rows of a wrapped layer.
struct Band {
  Box box;
  uint32_t size = 0;
  bool hasCaption = true;  ///< There is room for one at its top left, which no arrow crosses.

  bool operator==(const Band&) const = default;
};

struct Layout {
  int width = 0;
  int height = 0;
  int railsWidth = 0;         ///< The part of the width, at the right, that only arrows round the side use.
  std::vector<Box> boxes;     ///< One for each node.
  std::vector<Route> routes;  ///< One for each link.
  std::vector<Band> bands;
  std::vector<int> breaks;  ///< The y of each gap between parts that no link joins.

  bool operator==(const Layout&) const = default;
};

/// With this many columns or more, nothing wraps.
uint32_t widestLayer(const Graph& graph);

Layout layOut(const Graph& graph, const LayoutOptions& options);

}  // namespace afv::layout
