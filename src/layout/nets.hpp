#pragma once

#include <span>
#include <vector>

#include "layout/grid.hpp"
#include "layout/tracks.hpp"

namespace afv::layout {

/// The way of a segment through its gap.
struct Hop {
  int startX = 0;
  int endX = 0;
  LayoutIndex net = 0;
};

/// Joins the segments of one gap into nets, which it adds to `nets`, and returns a hop for each segment. The arrows
/// that leave an item share a net; those that are alone there share one where they end.
std::vector<Hop> joinNets(const Grid& grid, std::span<const Segment> segments, std::span<const Box> items,
                          std::vector<Net>& nets);

/// Once the nets have their tracks: moves a port aside where its line would run along that of another net.
void separateDrops(const Grid& grid, std::span<const Segment> segments, std::span<const Net> nets,
                   std::vector<Hop>& hops);

}  // namespace afv::layout
