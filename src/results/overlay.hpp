#pragma once

// What a run means for the steps of a graph. Every view takes its states and totals from here.

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "model/run_data.hpp"
#include "model/scope.hpp"

namespace afv::results {

/// Worst first.
enum class StepState : uint8_t { Failed, Blocked, Skipped, Flaky, Passed, NotRun };

/// As "failed" or "not run".
std::string_view toString(StepState state);

/// A test's outcome, or a configuration method's failure; null if there is none.
const TestOutcome* outcomeOf(const TestRunData& run, const Scope& scope, const TestNode& node);

StepState stateOf(const TestOutcome* outcome);

/// As "340 ms", "1.2 s" or "3 min 5 s".
std::string formatDuration(int64_t milliseconds);

/// As "18 of 20 rows"; empty for a single invocation.
std::string formatRows(const TestOutcome& outcome);

struct RunSummary {
  uint32_t failed = 0;
  uint32_t blocked = 0;
  uint32_t skipped = 0;
  uint32_t flaky = 0;  ///< Not counted as passed too.
  uint32_t passed = 0;
  uint32_t notRun = 0;
  uint32_t setupFailures = 0;
  uint32_t unmatchedRows = 0;
  uint32_t outOfDate = 0;  ///< From an older run, or older than their source.
  int64_t durationMs = 0;

  bool isGreen() const { return failed + blocked + setupFailures == 0 && passed + flaky > 0; }
};

RunSummary summarise(const TestRunData& run, std::span<const Scope> scopes);

/// As "1 failed, 3 blocked, 12 passed in 4.2 s".
std::string describe(const RunSummary& summary);

/// Among `nodes`, the chain of dependencies whose durations add up to the most, prerequisites first.
std::vector<NodeIndex> slowestChain(const TestRunData& run, const Scope& scope, std::span<const NodeIndex> nodes);

}  // namespace afv::results
