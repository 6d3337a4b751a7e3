// Gives each node of a scope its layer.

#include "graph/layers.hpp"

#include "graph/digraph.hpp"

namespace afv::graph {

void assignLayers(Scope& scope) {
  const Layering layering = layerGraph(linksOf(scope).build(Direction::ToDependents));
  for (NodeIndex node = 0; node < scope.nodes.size(); ++node) scope.nodes[node].layer = layering.layers[node];
}

}  // namespace afv::graph
