// Puts the nodes into rows, and decides how each link gets past the rows between its ends: on a trunk or a detour.

#include <algorithm>
#include <iterator>
#include <utility>

#include "layout/grid.hpp"
#include "support/containers.hpp"

namespace afv::layout {
namespace {

/// Trunks may pass this many rows in all for each node and link. The longest take detours, so the cost stays linear.
constexpr size_t trunkRowsPerElement = 8;
constexpr int usualRowGap = 20;

/// Nodes without children come last in their row, so that the main line keeps to one side.
void fillRows(const Graph& graph, Grid& grid) {
  std::vector<uint32_t> layers;
  std::ranges::transform(graph.nodes, std::back_inserter(layers), &Node::layer);
  sortWithoutRepeats(layers);
  grid.rows.resize(layers.size());
  grid.segments.resize(layers.size());
  for (const Node& node : graph.nodes) {
    const auto row = static_cast<LayoutIndex>(std::ranges::lower_bound(layers, node.layer) - layers.begin());
    grid.rowsOf.push_back({row, row});
  }
  std::vector<bool> hasChildren(grid.nodeCount);
  for (const LayoutLink& link : graph.links) hasChildren[link.from] = true;
  for (const bool isParent : {true, false})
    for (LayoutIndex node = 0; node < grid.nodeCount; ++node)
      if (hasChildren[node] == isParent) grid.rows[grid.rowOf(node)].push_back(node);
}

/// Keeps the place below each tall stack of leaves free, as far as the rows there have room beside it.
void hangStacks(const StackedGraph& stacked, int room, Grid& grid) {
  const Graph& graph = stacked.graph;
  std::vector<bool> hangs = stacked.isStack;
  for (const LayoutLink& link : graph.links) hangs[link.from] = false;
  std::vector<int> widths(grid.rows.size(), -cardGap);
  std::vector<int> heights(grid.rows.size());
  for (LayoutIndex node = 0; node < grid.nodeCount; ++node) {
    widths[grid.rowOf(node)] += graph.nodes[node].width + cardGap;
    if (!hangs[node]) heights[grid.rowOf(node)] = std::max(heights[grid.rowOf(node)], graph.nodes[node].height);
  }
  const int limit = std::min(room, std::ranges::max(widths));
  for (LayoutIndex node = 0; node < grid.nodeCount; ++node) {
    if (!hangs[node]) continue;
    const int width = graph.nodes[node].width + cardGap;
    LayoutIndex& last = grid.rowsOf[node].last;
    for (int left = graph.nodes[node].height - heights[last] - usualRowGap;
         left > 0 && last + 1 < grid.rows.size() && widths[last + 1] + width <= limit + cardGap;
         left -= heights[last] + usualRowGap) {
      grid.segments[last].push_back({node, node});
      grid.rows[++last].push_back(node);
      widths[last] += width;
    }
  }
}

/// A link that passes rows joins the others of its kind at whichever of its ends has more of them.
std::vector<Bundle> bundleLinks(const Graph& graph, const Grid& grid, bool isHidden) {
  std::vector<LayoutIndex> longLinks;
  std::vector<uint32_t> linksAt(2 * size_t{grid.nodeCount});
  for (LayoutIndex index = 0; index < graph.links.size(); ++index) {
    const LayoutLink& link = graph.links[index];
    if (link.isHidden != isHidden || grid.rowOf(link.to) <= grid.rowOf(link.from) + 1) continue;
    longLinks.push_back(index);
    ++linksAt[link.from];
    ++linksAt[grid.nodeCount + link.to];
  }
  std::vector<Bundle> bundles;
  std::vector<LayoutIndex> bundleAt(linksAt.size(), none);
  for (const LayoutIndex index : longLinks) {
    const LayoutLink& link = graph.links[index];
    const RowRange passed{grid.rowOf(link.from) + 1, grid.rowOf(link.to) - 1};
    const LayoutIndex lowerEnd = grid.nodeCount + link.to;
    LayoutIndex& found = bundleAt[linksAt[link.from] >= linksAt[lowerEnd] ? link.from : lowerEnd];
    if (found == none) {
      found = static_cast<LayoutIndex>(bundles.size());
      bundles.push_back({passed});
    }
    Bundle& bundle = bundles[found];
    bundle.rows = {std::min(bundle.rows.first, passed.first), std::max(bundle.rows.last, passed.last)};
    bundle.links.push_back(index);
  }
  return bundles;
}

void sortByLength(std::vector<Bundle>& bundles) {
  std::ranges::sort(bundles, {}, [](const Bundle& bundle) { return std::pair(bundle.length(), bundle.links[0]); });
}

void addTrunk(const Graph& graph, const Bundle& bundle, Grid& grid) {
  const auto trunk = static_cast<LayoutIndex>(grid.rowsOf.size());
  grid.rowsOf.push_back(bundle.rows);
  for (LayoutIndex row = bundle.rows.first; row <= bundle.rows.last; ++row) {
    grid.rows[row].push_back(trunk);
    if (row < bundle.rows.last) grid.segments[row].push_back({trunk, trunk});
  }
  for (const LayoutIndex index : bundle.links) {
    const LayoutLink& link = graph.links[index];
    grid.trunkOf[index] = trunk;
    grid.segments[grid.rowOf(link.from)].push_back({link.from, trunk});
    grid.segments[grid.rowOf(link.to) - 1].push_back({trunk, link.to});
  }
}

}  // namespace

Grid makeGrid(const StackedGraph& stacked, int room) {
  const Graph& graph = stacked.graph;
  Grid grid{.nodeCount = static_cast<LayoutIndex>(graph.nodes.size()),
            .trunkOf = std::vector(graph.links.size(), none)};
  fillRows(graph, grid);
  hangStacks(stacked, room, grid);
  grid.detours = bundleLinks(graph, grid, true);
  for (LayoutIndex index = 0; index < graph.links.size(); ++index) {
    const LayoutLink& link = graph.links[index];
    const LayoutIndex from = grid.rowOf(link.from);
    const LayoutIndex to = grid.rowOf(link.to);
    if (to <= from) grid.detours.push_back({{to, from}, {index}});
    if (to == from + 1) grid.segments[from].push_back({link.from, link.to});
  }
  std::vector<Bundle> bundles = bundleLinks(graph, grid, false);
  sortByLength(bundles);
  size_t allowance = trunkRowsPerElement * (graph.nodes.size() + graph.links.size());
  for (Bundle& bundle : bundles) {
    if (bundle.length() > allowance) {
      grid.detours.push_back(std::move(bundle));
    } else {
      allowance -= bundle.length();
      addTrunk(graph, bundle, grid);
    }
  }
  sortByLength(grid.detours);
  const auto endsOf = [](const Segment& segment) { return std::pair(segment.upper, segment.lower); };
  for (std::vector<Segment>& segments : grid.segments) {
    sortWithoutRepeats(segments, endsOf);
  }
  return grid;
}

}  // namespace afv::layout
