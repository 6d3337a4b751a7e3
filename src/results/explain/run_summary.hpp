#pragma once

#include <cstdint>
#include <span>
#include <string>

#include "graph/flow.hpp"
#include "model/run_data.hpp"
#include "model/scope.hpp"

namespace afv::results {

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

/// Counts the flow's tests without context, and each of its failed configuration methods once.
RunSummary summariseFlow(const TestRunData& run, const graph::Flow& flow);

/// As "1 failed, 3 blocked, 12 passed in 4.2 s".
std::string describe(const RunSummary& summary);

}  // namespace afv::results
