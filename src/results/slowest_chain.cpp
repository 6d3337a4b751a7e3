#include <algorithm>
#include <limits>
#include <tuple>
#include <vector>

#include "results/overlay.hpp"
#include "support/hash_map.hpp"

namespace afv::results {
namespace {

constexpr NodeIndex noStep = std::numeric_limits<NodeIndex>::max();

struct ChainEnd {
  int64_t totalMs = 0;
  NodeIndex node = noStep;

  bool isSlowerThan(const ChainEnd& other) const {
    return node != noStep && (other.node == noStep || totalMs > other.totalMs);
  }
};

struct ChainStep {
  ChainEnd before;
  std::vector<NodeIndex> dependents;
  std::vector<size_t> memberOf;
  std::vector<size_t> waitsFor;
};

HashMap<NodeIndex, ChainStep> linkChainSteps(const Scope& scope, std::span<const NodeIndex> nodes) {
  HashMap<NodeIndex, ChainStep> steps;
  for (const NodeIndex node : nodes) steps[node];
  for (const Edge& edge : scope.edges) {
    const bool goesDown = scope.nodes[edge.from].layer < scope.nodes[edge.to].layer;
    if (edge.kind == Edge::Kind::Dependency && goesDown && steps.contains(edge.from) && steps.contains(edge.to))
      steps[edge.from].dependents.push_back(edge.to);
  }
  for (size_t group = 0; group < scope.groupDependencies.size(); ++group) {
    for (const NodeIndex member : scope.groupDependencies[group].members)
      if (steps.contains(member)) steps[member].memberOf.push_back(group);
    for (const NodeIndex dependent : scope.groupDependencies[group].dependents)
      if (steps.contains(dependent)) steps[dependent].waitsFor.push_back(group);
  }
  return steps;
}

}  // namespace

std::vector<NodeIndex> slowestChain(const TestRunData& run, const Scope& scope, std::span<const NodeIndex> nodes) {
  std::vector<NodeIndex> timed;
  for (const NodeIndex node : nodes)
    if (scope.nodes[node].kind == NodeKind::Test && outcomeOf(run, scope, scope.nodes[node])) timed.push_back(node);
  std::ranges::sort(timed, {}, [&](NodeIndex node) { return std::tuple(scope.nodes[node].layer, node); });

  HashMap<NodeIndex, ChainStep> steps = linkChainSteps(scope, timed);
  HashMap<size_t, ChainEnd> groupEnds;
  ChainEnd slowest;
  for (const NodeIndex node : timed) {
    ChainStep& step = steps[node];
    for (const size_t group : step.waitsFor)
      if (groupEnds[group].isSlowerThan(step.before)) step.before = groupEnds[group];
    const ChainEnd end{step.before.totalMs + outcomeOf(run, scope, scope.nodes[node])->durationMs.value_or(0), node};
    for (const NodeIndex dependent : step.dependents)
      if (end.isSlowerThan(steps[dependent].before)) steps[dependent].before = end;
    for (const size_t group : step.memberOf)
      if (end.isSlowerThan(groupEnds[group])) groupEnds[group] = end;
    if (step.before.node != noStep && end.totalMs > slowest.totalMs) slowest = end;
  }

  std::vector<NodeIndex> chain;
  for (NodeIndex node = slowest.node; node != noStep; node = steps[node].before.node) chain.push_back(node);
  std::ranges::reverse(chain);
  return chain;
}

}  // namespace afv::results
