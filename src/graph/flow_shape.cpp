// Works out what follows from a flow's links: its rows, implied edges, cycles and parallel layers.

#include "graph/flow_shape.hpp"

#include <algorithm>
#include <optional>
#include <set>
#include <utility>

#include "graph/digraph.hpp"

namespace afv::graph {
namespace {

/// Finds the edges that a longer path implies, for 64 prerequisites at a time: one bit each, pushed down the graph.
class ImpliedEdges {
 public:
  ImpliedEdges(const Digraph& graph, const Layering& layering) : graph_(graph), layering_(layering) {}

  void mark(std::vector<FlowEdge>& edges, Edge::Kind kind) {
    std::vector<FlowEdge*> candidates;
    for (FlowEdge& edge : edges)
      if (edge.edge->kind == kind && layering_.layers[edge.to] > layering_.layers[edge.from] + 1)
        candidates.push_back(&edge);
    if (candidates.empty()) return;
    std::ranges::sort(candidates, {}, [&](const FlowEdge* edge) { return layering_.places[edge->from]; });
    reachedFrom_.resize(graph_.next.size());

    // No linear algorithm is known. The budget is enough for any 4,096 prerequisites; past it, edges stay as drawn.
    const size_t budget = 64 * (graph_.next.size() + graph_.next.arcCount());
    for (std::span rest(candidates); !rest.empty() && work_ < budget;) rest = rest.subspan(markBatch(rest));
  }

 private:
  /// For one vertex, sets of the prerequisites of the current batch.
  struct ReachedFrom {
    uint64_t own = 0;  ///< Its own bit, if it is one of them.
    uint64_t byAnyPath = 0;
    uint64_t byLongerPath = 0;  ///< By two arcs or more.
  };

  /// Returns how many of the candidates it has judged.
  size_t markBatch(std::span<FlowEdge* const> candidates) {
    const uint32_t first = layering_.places[candidates.front()->from];
    uint32_t last = first;
    size_t count = 0;
    for (uint64_t bit = 1; count < candidates.size(); ++count) {
      if (uint64_t& own = reachedFrom_[candidates[count]->from].own; own == 0) {
        if (bit == 0) break;
        own = bit;
        bit <<= 1U;
      }
      last = std::max(last, layering_.places[candidates[count]->to]);
    }
    const std::span window = std::span(layering_.order).subspan(first, last - first + 1);
    for (const Vertex from : window) {
      work_ += 1 + graph_.next[from].size();
      for (const Vertex to : graph_.next[from]) {
        if (layering_.givesWay(from, to) || layering_.places[to] > last) continue;
        reachedFrom_[to].byLongerPath |= reachedFrom_[from].byAnyPath;
        reachedFrom_[to].byAnyPath |= reachedFrom_[from].byAnyPath | reachedFrom_[from].own;
      }
    }
    for (FlowEdge* edge : candidates.first(count))
      edge->isImplied = (reachedFrom_[edge->to].byLongerPath & reachedFrom_[edge->from].own) != 0;
    for (const Vertex vertex : window) reachedFrom_[vertex] = {};
    return count;
  }

  const Digraph& graph_;
  const Layering& layering_;
  std::vector<ReachedFrom> reachedFrom_;
  size_t work_ = 0;
};

/// Its groups, and its edges but for those of one kind.
DigraphBuilder linksOfFlow(const Flow& flow, std::optional<Edge::Kind> leftOut = {}) {
  DigraphBuilder builder(flow.steps.size());
  for (const FlowEdge& edge : flow.edges)
    if (edge.edge->kind != leftOut) builder.addEdge(edge.from, edge.to);
  for (const FlowGroup& group : flow.groups) builder.addGroup(group.members, group.dependents);
  return builder;
}

/// Only a path that says as much implies an edge. A hidden dependency declares nothing, and a sequence is no need.
void markImpliedEdges(Flow& flow, const Digraph& whole, const Layering& layering) {
  const Edge::Kind stated = flow.scope->framework == Framework::JUnit ? Edge::Kind::Sequence : Edge::Kind::Dependency;
  if (std::ranges::all_of(flow.edges, [&](const FlowEdge& edge) { return edge.edge->kind == stated; })) {
    ImpliedEdges(whole, layering).mark(flow.edges, stated);
    return;
  }
  for (const auto& [kind, leftOut] :
       {std::pair(stated, Edge::Kind::Hidden), std::pair(Edge::Kind::Hidden, Edge::Kind::Sequence)}) {
    const Digraph graph = linksOfFlow(flow, leftOut).build(Direction::ToDependents);
    ImpliedEdges(graph, layering).mark(flow.edges, kind);
  }
}

/// A hidden dependency says more than a sequence between the same steps.
void dropRepeatedSequences(Flow& flow) {
  std::set<std::pair<StepIndex, StepIndex>> hidden;
  for (const FlowEdge& edge : flow.edges)
    if (edge.edge->kind == Edge::Kind::Hidden) hidden.emplace(edge.from, edge.to);
  std::erase_if(flow.edges, [&](const FlowEdge& edge) {
    return edge.edge->kind == Edge::Kind::Sequence && hidden.contains({edge.from, edge.to});
  });
}

void shapeLinks(Flow& flow) {
  dropRepeatedSequences(flow);
  for (const FlowEdge& edge : flow.edges) flow.steps[edge.from].isConnected = flow.steps[edge.to].isConnected = true;
  for (const FlowGroup& group : flow.groups) {
    for (const StepIndex step : group.members) flow.steps[step].isConnected = true;
    for (const StepIndex step : group.dependents) flow.steps[step].isConnected = true;
  }
  DigraphBuilder builder = linksOfFlow(flow);
  const Digraph graph = builder.build(Direction::ToDependents);
  const Layering layering = layerGraph(graph);
  for (StepIndex step = 0; step < flow.steps.size(); ++step) flow.steps[step].row = layering.layers[step];
  for (FlowEdge& edge : flow.edges) edge.closesCycle = layering.givesWay(edge.from, edge.to);
  markImpliedEdges(flow, graph, layering);
  if (!layering.hasCycle) return;
  builder.dropSteps([&](StepIndex step) { return !flow.node(step).runs(); });
  flow.cycles = shortCycles(builder.build(Direction::ToPrerequisites));
}

void findParallelLayers(Flow& flow) {
  for (StepIndex index = 0; index < flow.steps.size(); ++index) {
    const FlowStep& step = flow.steps[index];
    if (step.isContext || flow.node(index).kind != NodeKind::Test || !flow.node(index).runs()) continue;
    if (step.row >= flow.parallelLayers.size()) flow.parallelLayers.resize(step.row + 1);
    flow.parallelLayers[step.row].push_back(index);
  }
  std::erase_if(flow.parallelLayers, [](const std::vector<StepIndex>& layer) { return layer.size() < 2; });
}

}  // namespace

void shapeFlow(Flow& flow) {
  if (!flow.edges.empty() || !flow.groups.empty()) shapeLinks(flow);
  for (StepIndex step = 0; step < flow.steps.size(); ++step) {
    if (!flow.node(step).selfDependency) continue;
    flow.steps[step].isConnected = true;
    if (flow.node(step).runs()) flow.cycles.push_back({step});
  }
  if (flow.scope->framework == Framework::TestNg) findParallelLayers(flow);
}

}  // namespace afv::graph
