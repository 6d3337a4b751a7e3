// Narrows a wide layer by moving some of its leaves into a second row. Nothing follows a leaf, so only its own arrows
// get longer.

#include <algorithm>
#include <map>

#include "layout/grid.hpp"

namespace afv::layout {

void wrapLeaves(Graph& graph, uint32_t columns) {
  std::vector<uint32_t> parents(graph.nodes.size());
  std::vector<bool> isLeaf(graph.nodes.size(), true);
  for (const LayoutLink& link : graph.links) {
    isLeaf[link.from] = false;
    parents[link.to] += link.isHidden ? 0 : 1;
  }
  std::map<uint32_t, std::vector<LayoutIndex>> layers;
  for (LayoutIndex node = 0; node < graph.nodes.size(); ++node) {
    layers[graph.nodes[node].layer].push_back(node);
    graph.nodes[node].layer *= 2;
  }
  for (auto& [layer, nodes] : layers) {
    const size_t size = nodes.size();
    std::erase_if(nodes, [&](LayoutIndex node) { return !isLeaf[node]; });
    if (size <= columns || size > 2 * size_t{columns} || size - nodes.size() > columns) continue;
    // A leaf with one parent can move without a crossing. A tall one leaves no hole in the last row.
    std::ranges::stable_sort(nodes, {},
                             [&](LayoutIndex node) { return std::pair(parents[node], -graph.nodes[node].height); });
    for (size_t moved = 0; moved < size - columns; ++moved) ++graph.nodes[nodes[moved]].layer;
  }
}

}  // namespace afv::layout
