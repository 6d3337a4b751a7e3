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

Layout layOut(const Graph& graph, const Options& options) {
  if (graph.nodes.empty()) return {};
  const Graph sunk = sinkBranches(graph);
  Grid grid = fillRows(sunk, options.columns);
  planCourses(sunk, grid);
  siftItems(grid, orderRows(grid));
  const std::vector<int> centres = placeItems(grid, options);
  return drawGrid(sunk, grid, centres, options);
}

}  // namespace afv::layout
