// Finds the outcome of a step in a run, and tells its state.

#include "results/explain/overlay.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

#include "support/hash_map.hpp"

namespace afv::results {
namespace {

bool isWorse(const TestOutcome& a, const TestOutcome& b) {
  return std::pair(stateOf(&a), a.isFromOlderRun) < std::pair(stateOf(&b), b.isFromOlderRun);
}

void addConfigurationFailures(const TestRunData& run, const graph::Flow& flow, HashSet<const TestOutcome*>& failures) {
  for (const std::vector<Call>* calls : {&flow.setUp, &flow.tearDown})
    for (const Call& call : *calls)
      failures.insert(findOutcome(run.setupFailures, flow.scope->module, flow.scope->nodes[call.node].id));
}

}  // namespace

std::string_view toString(StepState state) {
  switch (state) {
    case StepState::Failed:
      return "failed";
    case StepState::Blocked:
      return "blocked";
    case StepState::Skipped:
      return "skipped";
    case StepState::Flaky:
      return "flaky";
    case StepState::Passed:
      return "passed";
    case StepState::NotRun:
      return "not run";
  }
  return {};
}

const TestOutcome* findOutcome(const Outcomes& outcomes, std::string_view module, StepIdView id) {
  const auto keyOf = [](const TestOutcome& outcome) { return std::tie(outcome.id, outcome.module); };
  const auto found = std::ranges::lower_bound(outcomes, std::tie(id, module), std::less<>{}, keyOf);
  return found != outcomes.end() && found->id == id && found->module == module ? &*found : nullptr;
}

std::span<const TestOutcome> outcomesOfClass(const Outcomes& outcomes, std::string_view className) {
  const StepId start(className, {});
  const auto first = std::ranges::lower_bound(outcomes, StepIdView(start), {}, &TestOutcome::id);
  const auto isOfClass = [&](const TestOutcome& outcome) { return outcome.id.text().starts_with(start.text()); };
  return {first, std::partition_point(first, outcomes.end(), isOfClass)};
}

const TestOutcome* worstOf(std::span<const TestOutcome> outcomes) {
  return outcomes.empty() ? nullptr : &*std::ranges::min_element(outcomes, isWorse);
}

const TestOutcome* withinScope(const TestOutcome* outcome, const Scope& scope) {
  if (!outcome || !outcome->origin || scope.suiteFile.empty()) return outcome;
  const TestOutcome* own = nullptr;
  bool isOfThisSuite = false;
  for (const TestOutcome& part : outcome->byContext()) {
    isOfThisSuite = isOfThisSuite || part.context().suiteFile == scope.suiteFile;
    if (part.context().testName == scope.name && (!own || isWorse(part, *own))) own = &part;
  }
  // A report that names none of the suite's `<test>`s says nothing against any of them.
  return own || isOfThisSuite ? own : outcome;
}

const TestOutcome* outcomeOf(const TestRunData& run, const Scope& scope, const TestNode& node) {
  if (node.kind == NodeKind::Stub) return nullptr;
  const bool isConfig = node.kind == NodeKind::Config;
  const TestOutcome* outcome = findOutcome(isConfig ? run.setupFailures : run.outcomes, scope.module, node.id);
  return withinScope(
      outcome ? outcome : findOutcome(isConfig ? run.flakySetUps : run.neverStarted, scope.module, node.id), scope);
}

const TestOutcome* setUpFailureOf(const TestRunData& run, const Scope& scope, const TestNode& node) {
  return node.configRoles.empty() ? nullptr : withinScope(findOutcome(run.setupFailures, scope.module, node.id), scope);
}

std::vector<const TestOutcome*> failuresWithoutStep(const TestRunData& run, const graph::Flow& flow) {
  std::vector<const TestOutcome*> failures;
  HashSet<const TestOutcome*> ofSteps;
  for (const Outcomes* list : {&run.setupFailures, &run.unmatchedFailures}) {
    for (const TestOutcome& failure : outcomesOfClass(*list, flow.testClass->name)) {
      if (ofSteps.empty()) addConfigurationFailures(run, flow, ofSteps);
      if (failure.module != flow.scope->module || ofSteps.contains(&failure)) continue;
      if (const TestOutcome* own = withinScope(&failure, *flow.scope)) failures.push_back(own);
    }
  }
  return failures;
}

std::vector<const TestOutcome*> failuresOutside(const TestRunData& run, std::span<const graph::Flow> flows) {
  HashSet<const TestOutcome*> placed;
  HashSet<const TestOutcome*> blockers;
  for (const graph::Flow& flow : flows) {
    const std::string_view module = flow.scope->module;
    addConfigurationFailures(run, flow, placed);
    for (const Outcomes* list : {&run.setupFailures, &run.unmatchedFailures})
      for (const TestOutcome& failure : outcomesOfClass(*list, flow.testClass->name))
        if (failure.module == module) placed.insert(&failure);
    for (const graph::FlowStep& step : flow.steps) {
      const TestOutcome* outcome = findOutcome(run.outcomes, module, flow.scope->nodes[step.node].id);
      if (!outcome || outcome->status == Status::Pass) continue;
      placed.insert(outcome);
      for (const TestOutcome& part : outcome->byContext())
        blockers.insert(findOutcome(run.outcomes, module, part.blockedBy));
    }
  }
  std::vector<const TestOutcome*> failures;
  for (const Outcomes* list : {&run.setupFailures, &run.outcomes, &run.unmatchedFailures})
    for (const TestOutcome& outcome : *list)
      if (outcome.status == Status::Fail && !placed.contains(&outcome) &&
          (list != &run.outcomes || outcome.isOutsideScopes || blockers.contains(&outcome)))
        failures.push_back(&outcome);
  return failures;
}

StepState stateOf(const TestOutcome* outcome) {
  if (!outcome) return StepState::NotRun;
  if (outcome->status == Status::Fail) return StepState::Failed;
  if (outcome->status == Status::Skip)
    return outcome->blockedBy.empty() || outcome->isBelowSkip ? StepState::Skipped : StepState::Blocked;
  return outcome->flaky ? StepState::Flaky : StepState::Passed;
}

}  // namespace afv::results
