// Runs the stages of the layout, which grid.hpp describes.

#include "layout/layout.hpp"

#include <algorithm>

#include "layout/grid.hpp"
#include "support/hash_map.hpp"

namespace afv::layout {

uint32_t widestLayer(const Graph& graph) {
  HashMap<uint32_t, uint32_t> sizes;
  uint32_t widest = 0;
  for (const Node& node : graph.nodes) widest = std::max(widest, ++sizes[node.layer]);
  return widest;
}

Layout layOut(const Graph& graph, const LayoutOptions& options) {
  if (graph.nodes.empty()) return {};
  const Graph lowered = lowerBranches(graph);
  Grid grid = fillRows(lowered, options.columns);
  planLinkPaths(lowered, grid);
  const uint64_t crossings = orderBySweeps(grid);
  orderByMoves(grid, crossings);
  const std::vector<int> centres = placeItems(grid, options);
  return drawGrid(lowered, grid, centres, options);
}

}  // namespace afv::layout
