// Runs the stages of the layout, which grid.hpp describes, on each part of a graph, and sets the parts side by side.

#include "layout/layout.hpp"

#include <algorithm>
#include <utility>

#include "layout/disjoint_sets.hpp"
#include "layout/grid.hpp"

namespace afv::layout {
namespace {

constexpr int gapBesidePart = 24;
constexpr int gapBelowPart = 24;

/// Nodes that links join, with their indexes in the whole graph.
struct GraphPart {
  Graph graph;
  std::vector<LayoutIndex> nodes;
  std::vector<LayoutIndex> links;
};

/// In the order of their first nodes.
std::vector<GraphPart> separateParts(const Graph& graph) {
  DisjointSets joined(graph.nodes.size());
  for (const LayoutLink& link : graph.links) joined.join(link.from, link.to);
  std::vector<GraphPart> parts;
  std::vector<size_t> partOf(graph.nodes.size());
  std::vector<LayoutIndex> inPart(graph.nodes.size());
  for (LayoutIndex node = 0; node < graph.nodes.size(); ++node) {
    if (joined.find(node) == node) {
      partOf[node] = parts.size();
      parts.emplace_back();
    }
    GraphPart& part = parts[partOf[joined.find(node)]];
    inPart[node] = static_cast<LayoutIndex>(part.nodes.size());
    part.nodes.push_back(node);
    part.graph.nodes.push_back(graph.nodes[node]);
  }
  for (LayoutIndex index = 0; index < graph.links.size(); ++index) {
    const LayoutLink& link = graph.links[index];
    GraphPart& part = parts[partOf[joined.find(link.from)]];
    part.links.push_back(index);
    part.graph.links.push_back({inPart[link.from], inPart[link.to], link.isHidden});
  }
  return parts;
}

Layout layOutPart(const Graph& graph, const LayoutOptions& options) {
  StackedGraph stacked = stackFamilies(graph, options.columns);
  if (options.wrapsLeaves) wrapLeaves(stacked.graph, options.columns);
  Grid grid = makeGrid(stacked, options.room);
  const uint64_t crossings = orderBySweeps(grid);
  orderByMoves(grid, crossings);
  const Layout drawn = drawGrid(stacked, grid, placeItems(stacked.graph, grid, options.room));

  Layout layout{.width = drawn.width,
                .height = drawn.height,
                .outerWidth = drawn.outerWidth,
                .crossings = crossings == 0 ? 0 : countCrossings(grid)};
  for (LayoutIndex node = 0; node < drawn.boxes.size(); ++node)
    if (stacked.isStack[node]) layout.stacks.push_back(drawn.boxes[node]);
  for (LayoutIndex node = 0; node < graph.nodes.size(); ++node) {
    const Box& outer = drawn.boxes[stacked.nodeOf[node]];
    const Box& inner = stacked.inStack[node];
    layout.boxes.push_back(stacked.isStack[stacked.nodeOf[node]]
                               ? Box{outer.x + inner.x, outer.y + inner.y, inner.width, inner.height}
                               : outer);
  }
  for (const LayoutIndex link : stacked.linkOf) layout.routes.push_back(drawn.routes[link]);
  return layout;
}

}  // namespace

void Layout::moveBy(PixelPoint offset) {
  const auto move = [&](auto& place) {
    place.x += offset.x;
    place.y += offset.y;
  };
  std::ranges::for_each(boxes, move);
  std::ranges::for_each(stacks, move);
  for (Route& route : routes) {
    move(route.start);
    std::ranges::for_each(route.turns, move);
    move(route.end);
  }
  for (int& y : breaks) y += offset.y;
}

Layout layOut(const Graph& graph, const LayoutOptions& options) {
  Layout whole{.boxes = std::vector<Box>(graph.nodes.size()), .routes = std::vector<Route>(graph.links.size())};
  PixelPoint next;
  for (const GraphPart& part : separateParts(lowerBranches(graph))) {
    Layout drawn = layOutPart(part.graph, options);
    if (next.x > 0 && next.x + drawn.width > options.room) {
      whole.breaks.push_back(whole.height + gapBelowPart / 2);
      next = {0, whole.height + gapBelowPart};
    }
    drawn.moveBy(next);
    for (size_t node = 0; node < part.nodes.size(); ++node) whole.boxes[part.nodes[node]] = drawn.boxes[node];
    for (size_t link = 0; link < part.links.size(); ++link)
      whole.routes[part.links[link]] = std::move(drawn.routes[link]);
    whole.stacks.insert(whole.stacks.end(), drawn.stacks.begin(), drawn.stacks.end());
    whole.crossings += drawn.crossings;
    whole.width = std::max(whole.width, next.x + drawn.width);
    whole.outerWidth = std::max(whole.outerWidth, next.x + drawn.outerWidth);
    whole.height = std::max(whole.height, next.y + drawn.height);
    next.x += std::max(drawn.width + gapBesidePart, drawn.outerWidth + cardGap);
  }
  return whole;
}

}  // namespace afv::layout
