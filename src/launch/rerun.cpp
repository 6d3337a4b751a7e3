// Chooses the tests to run again after a run that failed.
#include "launch/rerun.hpp"

#include "results/explain/overlay.hpp"
#include "support/hash_map.hpp"

namespace afv::launch {
namespace {

std::vector<NodeIndex> testsToRerunIn(const Scope& scope, const TestRunData& run) {
  HashSet<StepIdView> blockers;
  for (const TestOutcome& outcome : run.outcomes)
    if (outcome.module == scope.module) blockers.insert(outcome.blockedBy);
  // A failed row that names no method can be rerun only with its class.
  HashSet<std::string_view> wholeClasses;
  for (const Outcomes* failures : {&run.setupFailures, &run.unmatchedFailures})
    for (const TestOutcome& failure : *failures)
      if (failure.module == scope.module && !blockers.contains(failure.id)) wholeClasses.insert(failure.id.className());

  std::vector<NodeIndex> chosen;
  for (NodeIndex index = 0; index < scope.nodes.size(); ++index) {
    const TestNode& node = scope.nodes[index];
    if (node.kind != NodeKind::Test || !node.runs()) continue;
    const results::StepState state = results::stateOf(results::outcomeOf(run, scope, node));
    if (state == results::StepState::Failed || state == results::StepState::Blocked ||
        wholeClasses.contains(node.className()))
      chosen.push_back(index);
  }
  return chosen;
}

}  // namespace

graph::Selection testsToRerun(const Analysis& analysis, const TestRunData& run) {
  graph::Selection selection;
  for (const Scope& scope : analysis.scopes) selection.push_back(testsToRerunIn(scope, run));
  return selection;
}

}  // namespace afv::launch
