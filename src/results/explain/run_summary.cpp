// Counts the results of a whole run or of one flow.

#include "results/explain/run_summary.hpp"

#include <string_view>
#include <vector>

#include "results/explain/outcome_text.hpp"
#include "results/explain/overlay.hpp"
#include "support/hash_map.hpp"
#include "support/text.hpp"

namespace afv::results {
namespace {

void addToSummary(RunSummary& summary, const TestOutcome& outcome) {
  const StepState state = stateOf(&outcome);
  summary.failed += state == StepState::Failed ? 1 : 0;
  summary.blocked += state == StepState::Blocked ? 1 : 0;
  summary.skipped += state == StepState::Skipped ? 1 : 0;
  summary.flaky += state == StepState::Flaky ? 1 : 0;
  summary.passed += state == StepState::Passed ? 1 : 0;
  summary.outOfDate += outcome.isFromOlderRun || outcome.isOlderThanSource ? 1 : 0;
  summary.durationMs += outcome.durationMs.value_or(0);
}

}  // namespace

RunSummary summarise(const TestRunData& run, std::span<const Scope> scopes) {
  RunSummary summary{.setupFailures = static_cast<uint32_t>(run.setupFailures.size()),
                     .unmatchedRows = run.unmatchedRows,
                     .unmatchedFailures = static_cast<uint32_t>(run.unmatchedFailures.size()),
                     .isIncomplete = run.isIncomplete};
  // A suite file can run one test in several of its scopes.
  HashMap<std::string_view, HashSet<StepIdView>> countedByModule;
  for (const Scope& scope : scopes) {
    HashSet<StepIdView>& countedIds = countedByModule[scope.module];
    for (const TestNode& node : scope.nodes) {
      if (node.kind != NodeKind::Test || node.isContext) continue;
      const TestOutcome* outcome = outcomeOf(run, scope, node);
      if ((!outcome && !node.runs()) || !countedIds.insert(node.id).second) continue;
      if (outcome)
        addToSummary(summary, *outcome);
      else
        ++summary.notRun;
    }
  }
  for (const TestOutcome& outcome : run.outcomes)
    if (outcome.isOutsideScopes) addToSummary(summary, outcome);
  return summary;
}

RunSummary summariseFlow(const TestRunData& run, const graph::Flow& flow) {
  const Scope& scope = *flow.scope;
  RunSummary summary;
  for (const NodeIndex test : graph::ownTestsOf(flow)) {
    if (const TestOutcome* outcome = outcomeOf(run, scope, scope.nodes[test]))
      addToSummary(summary, *outcome);
    else if (scope.nodes[test].runs())
      ++summary.notRun;
  }
  // A method is listed once for each of its roles.
  HashSet<NodeIndex> failedMethods;
  for (const std::vector<Call>* calls : {&flow.setUp, &flow.tearDown})
    for (const Call& call : *calls)
      if (setUpFailureOf(run, scope, scope.nodes[call.node])) failedMethods.insert(call.node);
  summary.setupFailures = static_cast<uint32_t>(failedMethods.size());
  return summary;
}

std::string describe(const RunSummary& summary) {
  std::vector<std::string> parts;
  const auto add = [&](uint32_t count, std::string_view what) {
    if (count > 0) parts.push_back(counted(count, what, what));
  };
  add(summary.failed, "failed");
  if (summary.setupFailures > 0) parts.push_back(counted(summary.setupFailures, "set-up failure"));
  if (summary.unmatchedFailures > 0) parts.push_back(counted(summary.unmatchedFailures, "unmatched failure"));
  add(summary.blocked, "blocked");
  add(summary.skipped, "skipped");
  add(summary.flaky, "flaky");
  add(summary.passed, "passed");
  if (parts.empty()) return "no results";
  add(summary.notRun, "not run");
  return join(parts, ", ") + (summary.durationMs > 0 ? " in " + formatDuration(summary.durationMs) : "");
}

}  // namespace afv::results
