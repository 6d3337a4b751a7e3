// All that needs nothing starts in the top layer, however late it is needed. In a huge flow, the long arrows from there
// would hide the rest.

#include <algorithm>
#include <iterator>

#include "layout/disjoint_sets.hpp"
#include "layout/grid.hpp"

namespace afv::layout {
namespace {

constexpr size_t leastNodesToSink = 500;
/// In layers, on average.
constexpr size_t longestBearableLink = 3;
constexpr int sinkingPasses = 8;

void numberLayersWithoutGaps(std::vector<Node>& nodes) {
  std::vector<uint32_t> layers;
  std::ranges::transform(nodes, std::back_inserter(layers), &Node::layer);
  std::ranges::sort(layers);
  layers.erase(std::ranges::unique(layers).begin(), layers.end());
  for (Node& node : nodes)
    node.layer = static_cast<uint32_t>(std::ranges::lower_bound(layers, node.layer) - layers.begin());
}

/// Nodes that the shortest links join move as one, if more links pull them down than up.
void sinkOnce(std::vector<Node>& nodes, const std::vector<Link>& links) {
  const auto slackOf = [&](const Link& link) { return nodes[link.to].layer - nodes[link.from].layer - 1; };
  DisjointSets branches(nodes.size());
  for (const Link& link : links)
    if (slackOf(link) == 0) branches.join(link.from, link.to);
  std::vector<int> pull(nodes.size());
  std::vector<uint32_t> room(nodes.size(), none);
  for (const Link& link : links) {
    const Index upper = branches.find(link.from);
    const Index lower = branches.find(link.to);
    if (upper == lower) continue;
    ++pull[upper];
    --pull[lower];
    room[upper] = std::min(room[upper], slackOf(link));
  }
  for (Index node = 0; node < nodes.size(); ++node)
    if (const Index branch = branches.find(node); pull[branch] > 0) nodes[node].layer += room[branch];
}

}  // namespace

Graph sinkBranches(Graph graph) {
  if (graph.nodes.size() < leastNodesToSink) return graph;
  numberLayersWithoutGaps(graph.nodes);
  std::vector<Link> downwards;
  size_t length = 0;
  for (const Link& link : graph.links) {
    if (graph.nodes[link.from].layer >= graph.nodes[link.to].layer) continue;
    downwards.push_back(link);
    length += graph.nodes[link.to].layer - graph.nodes[link.from].layer;
  }
  if (length > longestBearableLink * downwards.size())
    for (int pass = 0; pass < sinkingPasses; ++pass) sinkOnce(graph.nodes, downwards);
  return graph;
}

}  // namespace afv::layout
