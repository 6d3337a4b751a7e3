#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "graph/flow.hpp"
#include "model/run_data.hpp"
#include "model/scope.hpp"

namespace afv::results {

enum class Verdict : uint8_t {
  Passed,
  Failed,
  Incomplete,  ///< Nothing is known to have failed, but the reports do not show that all has passed.
};

/// As "incomplete".
std::string_view toString(Verdict verdict);

/// Its counts are of methods, however many rows and contexts each has.
struct RunSummary {
  Verdict verdict = Verdict::Incomplete;
  /// Sentences on what the reports lack. A failed run can have some too, and a passed one has none.
  std::vector<std::string> whyIncomplete;
  std::vector<const RunGap*> errors;  ///< The gaps that have one.
  uint32_t failed = 0;
  uint32_t blocked = 0;
  uint32_t skipped = 0;
  uint32_t flaky = 0;  ///< Not counted as passed too.
  uint32_t passed = 0;
  uint32_t notRun = 0;                    ///< Without the tests that the build leaves out.
  uint32_t missing = 0;                   ///< Tests that the last run should have a result for.
  uint32_t setupFailures = 0;             ///< Of any FailedPart.
  std::array<uint32_t, 4> failedParts{};  ///< The same, by FailedPart.
  uint32_t unmatchedRows = 0;
  uint32_t unmatchedFailures = 0;
  uint32_t outOfDate = 0;  ///< From an older run, or older than their source.
  int64_t durationMs = 0;
  RowCounts rows;

  /// Whether it has a failure, even one that is out of date.
  bool isRed() const { return failed + blocked + setupFailures + unmatchedFailures > 0; }
  bool isGreen() const { return verdict == Verdict::Passed; }
};

/// Counts the scopes' tests, each once and without context, and the outcomes that lie outside all scopes. With the
/// key of a RunContext, only the results in that context count.
RunSummary summarise(const TestRunData& run, std::span<const Scope> scopes, std::string_view context = {});

/// The same for the flow's tests, its configuration methods and its class.
RunSummary summariseFlow(const TestRunData& run, const graph::Flow& flow, std::string_view context = {});

/// The keys of the contexts that share tests with others, each once.
std::vector<std::string_view> contextKeysOf(const TestRunData& run);

/// As "1 failed, 3 blocked, 12 passed in 4.2 s", or "incomplete (12 passed, 2 not run in 4.2 s)".
std::string describe(const RunSummary& summary);

/// As "These totals count methods. The build counts 20 rows: 2 failed, 4 skipped."; empty if both come to the same.
std::string describeRows(const RunSummary& summary);

}  // namespace afv::results
