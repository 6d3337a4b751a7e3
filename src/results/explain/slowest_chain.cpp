// Finds the chain of dependencies in a flow that took longest.

#include "results/explain/slowest_chain.hpp"

#include <algorithm>
#include <numeric>
#include <optional>
#include <utility>
#include <vector>

#include "results/explain/overlay.hpp"

namespace afv::results {
namespace {

using graph::StepIndex;

struct ChainEnd {
  int64_t totalMs = 0;
  std::optional<StepIndex> step;

  void keepSlower(const ChainEnd& other) {
    if (other.step && (!step || other.totalMs > totalMs)) *this = other;
  }
};

struct ChainStep {
  ChainEnd before;
  std::vector<StepIndex> dependents;
  std::vector<size_t> memberOf;
  std::vector<size_t> waitsFor;
};

std::vector<ChainStep> linkChainSteps(const graph::Flow& flow) {
  std::vector<ChainStep> steps(flow.steps.size());
  for (const graph::FlowEdge& edge : flow.edges)
    if (edge.edge->kind == Edge::Kind::Dependency && flow.steps[edge.from].row < flow.steps[edge.to].row)
      steps[edge.from].dependents.push_back(edge.to);
  for (size_t group = 0; group < flow.groups.size(); ++group) {
    for (const StepIndex member : flow.groups[group].members) steps[member].memberOf.push_back(group);
    for (const StepIndex dependent : flow.groups[group].dependents) steps[dependent].waitsFor.push_back(group);
  }
  return steps;
}

}  // namespace

std::vector<NodeIndex> slowestChain(const TestRunData& run, const graph::Flow& flow) {
  std::vector<StepIndex> topDown(flow.steps.size());
  std::iota(topDown.begin(), topDown.end(), 0);
  std::ranges::sort(topDown, {}, [&](StepIndex step) { return std::pair(flow.steps[step].row, step); });

  std::vector<ChainStep> steps = linkChainSteps(flow);
  std::vector<ChainEnd> groupEnds(flow.groups.size());
  ChainEnd slowest;
  for (const StepIndex index : topDown) {
    const TestOutcome* outcome = outcomeOf(run, *flow.scope, flow.node(index));
    if (!outcome) continue;
    ChainStep& step = steps[index];
    for (const size_t group : step.waitsFor) step.before.keepSlower(groupEnds[group]);
    const ChainEnd end{step.before.totalMs + outcome->durationMs.value_or(0), index};
    for (const StepIndex dependent : step.dependents) steps[dependent].before.keepSlower(end);
    for (const size_t group : step.memberOf) groupEnds[group].keepSlower(end);
    if (step.before.step && end.totalMs > 0) slowest.keepSlower(end);
  }

  std::vector<NodeIndex> chain;
  for (auto step = slowest.step; step; step = steps[*step].before.step) chain.push_back(flow.steps[*step].node);
  std::ranges::reverse(chain);
  return chain;
}

}  // namespace afv::results
