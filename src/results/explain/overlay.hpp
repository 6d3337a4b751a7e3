#pragma once

// What a run means for the steps of a graph. Every view takes its states and totals from here.

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "graph/flow.hpp"
#include "model/run_data.hpp"
#include "model/scope.hpp"

namespace afv::results {

/// Worst first.
enum class StepState : uint8_t { Failed, Blocked, Skipped, Flaky, Passed, NotRun };

/// As "failed" or "not run".
std::string_view toString(StepState state);

/// Null if there is none.
const TestOutcome* findOutcome(const Outcomes& outcomes, std::string_view module, StepIdView id);

/// A test's outcome, or a configuration method's failure; null if there is none.
const TestOutcome* outcomeOf(const TestRunData& run, const Scope& scope, const TestNode& node);

StepState stateOf(const TestOutcome* outcome);

/// As "340 ms", "1.2 s" or "3 min 5 s".
std::string formatDuration(int64_t milliseconds);

/// As "18 of 20 rows"; empty for a single invocation.
std::string formatRows(const TestOutcome& outcome);

/// As "from an older run, 3 days earlier" or "source changed since"; empty for a current result.
std::string formatStaleness(const TestOutcome& outcome);

struct RunSummary {
  uint32_t failed = 0;
  uint32_t blocked = 0;
  uint32_t skipped = 0;
  uint32_t flaky = 0;  ///< Not counted as passed too.
  uint32_t passed = 0;
  uint32_t notRun = 0;
  uint32_t setupFailures = 0;
  uint32_t unmatchedRows = 0;
  uint32_t unmatchedFailures = 0;
  uint32_t outOfDate = 0;  ///< From an older run, or older than their source.
  int64_t durationMs = 0;
  bool isIncomplete = false;

  bool isRed() const { return failed + blocked + setupFailures + unmatchedFailures > 0; }
  /// A run in which nothing passed, or of which a part is unread, is neither red nor green.
  bool isGreen() const { return !isRed() && !isIncomplete && passed + flaky > 0; }
};

/// Counts the scopes' tests, each once and without context, and the outcomes that lie outside all scopes.
RunSummary summarise(const TestRunData& run, std::span<const Scope> scopes);

/// Counts just these nodes. Configuration methods give the set-up failures.
RunSummary summarise(const TestRunData& run, const Scope& scope, std::span<const NodeIndex> nodes);

/// As "1 failed, 3 blocked, 12 passed in 4.2 s".
std::string describe(const RunSummary& summary);

/// The flow's chain of dependencies whose durations add up to the most, prerequisites first.
/// It has two steps or more, or none.
std::vector<NodeIndex> slowestChain(const TestRunData& run, const graph::Flow& flow);

}  // namespace afv::results
