// Moves the side branches of a huge flow down to where they are needed. All that needs nothing starts in the top layer,
// and the long arrows from there would hide the rest.

#include <algorithm>
#include <iterator>

#include "layout/disjoint_sets.hpp"
#include "layout/grid.hpp"
#include "support/containers.hpp"

namespace afv::layout {
namespace {

constexpr size_t leastNodesToLower = 500;
/// In layers, on average.
constexpr size_t longestBearableLink = 3;
constexpr int loweringPasses = 5;

void numberLayersWithoutGaps(std::vector<Node>& nodes) {
  std::vector<uint32_t> layers;
  std::ranges::transform(nodes, std::back_inserter(layers), &Node::layer);
  sortWithoutRepeats(layers);
  for (Node& node : nodes)
    node.layer = static_cast<uint32_t>(std::ranges::lower_bound(layers, node.layer) - layers.begin());
}

/// Nodes that the shortest links join move as one, if more links pull them down than up.
void lowerOnce(std::vector<Node>& nodes, const std::vector<LayoutLink>& links) {
  const auto slackOf = [&](const LayoutLink& link) { return nodes[link.to].layer - nodes[link.from].layer - 1; };
  DisjointSets branches(nodes.size());
  for (const LayoutLink& link : links)
    if (slackOf(link) == 0) branches.join(link.from, link.to);
  std::vector<int> pull(nodes.size());
  std::vector<uint32_t> room(nodes.size(), none);
  for (const LayoutLink& link : links) {
    const LayoutIndex upper = branches.find(link.from);
    const LayoutIndex lower = branches.find(link.to);
    if (upper == lower) continue;
    ++pull[upper];
    --pull[lower];
    room[upper] = std::min(room[upper], slackOf(link));
  }
  for (LayoutIndex node = 0; node < nodes.size(); ++node)
    if (const LayoutIndex branch = branches.find(node); pull[branch] > 0) nodes[node].layer += room[branch];
}

}  // namespace

Graph lowerBranches(Graph graph) {
  if (graph.nodes.size() < leastNodesToLower) return graph;
  numberLayersWithoutGaps(graph.nodes);
  std::vector<LayoutLink> downwards;
  size_t length = 0;
  for (const LayoutLink& link : graph.links) {
    if (link.isHidden || graph.nodes[link.from].layer >= graph.nodes[link.to].layer) continue;
    downwards.push_back(link);
    length += graph.nodes[link.to].layer - graph.nodes[link.from].layer;
  }
  if (length > longestBearableLink * downwards.size())
    for (int pass = 0; pass < loweringPasses; ++pass) lowerOnce(graph.nodes, downwards);
  return graph;
}

}  // namespace afv::layout
