#include "graph/layers.hpp"

#include "graph/digraph.hpp"

namespace afv::graph {

void assignLayers(Scope& scope) {
  const Layering layering = layerGraph(linksOf(scope).build(Direction::ToDependents));
  for (NodeIndex node = 0; node < scope.nodes.size(); ++node) scope.nodes[node].layer = layering.layers[node];
}

std::vector<std::vector<NodeIndex>> findCycles(const Scope& scope, CycleLinks links) {
  if ((!links.edges || scope.edges.empty()) && (!links.groups || scope.groupDependencies.empty())) return {};
  DigraphBuilder builder = linksOf(scope, {.dependencies = links.edges, .sequences = false, .groups = links.groups});
  builder.dropSteps([&](NodeIndex node) { return !scope.nodes[node].runs; });
  return shortCycles(builder.build(Direction::ToPrerequisites));
}

}  // namespace afv::graph
