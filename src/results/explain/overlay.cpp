#include "results/explain/overlay.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <tuple>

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

std::string formatAge(uint32_t seconds) {
  const uint32_t minutes = seconds / 60;
  if (minutes < 120) return counted(minutes, "minute");
  return minutes < 48 * 60 ? counted(minutes / 60, "hour") : counted(minutes / (24 * 60), "day");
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

const TestOutcome* outcomeOf(const TestRunData& run, const Scope& scope, const TestNode& node) {
  if (node.kind == NodeKind::Stub) return nullptr;
  return findOutcome(node.kind == NodeKind::Config ? run.setupFailures : run.outcomes, scope.module, node.id);
}

StepState stateOf(const TestOutcome* outcome) {
  if (!outcome) return StepState::NotRun;
  if (outcome->status == Status::Fail) return StepState::Failed;
  if (outcome->status == Status::Skip) return outcome->blockedBy.empty() ? StepState::Skipped : StepState::Blocked;
  return outcome->flaky ? StepState::Flaky : StepState::Passed;
}

std::string formatDuration(int64_t milliseconds) {
  if (milliseconds < 1000) return fmt::format("{} ms", milliseconds);
  if (const int64_t tenths = (milliseconds + 50) / 100; tenths < 600)
    return fmt::format("{}.{} s", tenths / 10, tenths % 10);
  if (const int64_t seconds = (milliseconds + 500) / 1000; seconds < 3600)
    return fmt::format("{} min {} s", seconds / 60, seconds % 60);
  const int64_t minutes = (milliseconds + 30'000) / 60'000;
  return fmt::format("{} h {} min", minutes / 60, minutes % 60);
}

std::string formatRows(const TestOutcome& outcome) {
  if (outcome.invocations <= 1) return {};
  return fmt::format("{} of {} rows", outcome.passedInvocations, outcome.invocations);
}

std::string formatStaleness(const TestOutcome& outcome) {
  std::string text = outcome.isFromOlderRun ? "from an older run" : "";
  if (outcome.isFromOlderRun && outcome.ageSeconds >= 60) text += ", " + formatAge(outcome.ageSeconds) + " earlier";
  if (outcome.isOlderThanSource) text += text.empty() ? "source changed since" : "; source changed since";
  return text;
}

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

RunSummary summarise(const TestRunData& run, const Scope& scope, std::span<const NodeIndex> nodes) {
  RunSummary summary;
  for (const NodeIndex index : nodes) {
    const TestNode& node = scope.nodes[index];
    const TestOutcome* outcome = outcomeOf(run, scope, node);
    if (node.kind == NodeKind::Config)
      summary.setupFailures += outcome ? 1 : 0;
    else if (outcome)
      addToSummary(summary, *outcome);
    else if (node.kind == NodeKind::Test && node.runs())
      ++summary.notRun;
  }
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
