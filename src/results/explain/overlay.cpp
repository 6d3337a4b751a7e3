// Finds the outcome of a step in a run, and tells its state.

#include "results/explain/overlay.hpp"

#include <algorithm>
#include <tuple>

namespace afv::results {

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

const TestOutcome* outcomeOf(const TestRunData& run, const Scope& scope, const TestNode& node) {
  if (node.kind == NodeKind::Stub) return nullptr;
  return findOutcome(node.kind == NodeKind::Config ? run.setupFailures : run.outcomes, scope.module, node.id);
}

const TestOutcome* setUpFailureOf(const TestRunData& run, const Scope& scope, const TestNode& node) {
  return node.configRoles.empty() ? nullptr : findOutcome(run.setupFailures, scope.module, node.id);
}

StepState stateOf(const TestOutcome* outcome) {
  if (!outcome) return StepState::NotRun;
  if (outcome->status == Status::Fail) return StepState::Failed;
  if (outcome->status == Status::Skip) return outcome->blockedBy.empty() ? StepState::Skipped : StepState::Blocked;
  return outcome->flaky ? StepState::Flaky : StepState::Passed;
}

}  // namespace afv::results
