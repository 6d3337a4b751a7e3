#pragma once

// What the reports say. A run can have hundreds of thousands of outcomes, so their text is views into one store.

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "model/diagnostic.hpp"
#include "model/step_id.hpp"

namespace afv {

enum class Status : uint8_t { Pass, Fail, Skip };

/// An exception, or the reason for a skip. Its parts lie back to back, and any may be empty.
struct ProblemText {
  const char* start = nullptr;
  uint32_t typeSize = 0;
  uint32_t messageSize = 0;
  uint32_t traceSize = 0;

  std::string_view type() const { return {start, typeSize}; }
  std::string_view message() const { return {start + typeSize, messageSize}; }
  std::string_view trace() const { return {start + typeSize + messageSize, traceSize}; }
};

/// All rows of one `class::method`, rolled up. Its text is valid UTF-8, with no control character but LF and tab.
struct TestOutcome {
  StepIdView id;
  std::string_view module = ".";  ///< Module::path.
  std::optional<int64_t> durationMs;
  uint32_t invocations = 0;  ///< Final rows; retries are not counted.
  uint32_t passedInvocations = 0;
  uint32_t ageSeconds = 0;  ///< For an older run: how long before the newest report; 0 if that is unknown.
  Status status = Status::Pass;
  bool flaky = false;
  bool isFromOlderRun = false;
  bool isOlderThanSource = false;
  bool isOutsideScopes = false;          ///< No node of the analysis has it, so its id is as reported.
  bool isInSeveralModules = false;       ///< Its key in JSON is `module:id`.
  const ProblemText* problem = nullptr;  ///< Why it failed or was skipped; for a flaky test, why an attempt failed.
  StepIdView blockedBy;                  ///< The failed test or set-up method, in this module, at the root of a skip.
  std::string_view reportFile;

  std::string_view failureMessage() const {
    if (!problem) return {};
    return problem->message().empty() ? problem->type() : problem->message();
  }
  std::string_view stackTrace() const { return problem ? problem->trace() : std::string_view(); }
};

/// Sorted by id, then module.
using Outcomes = std::vector<TestOutcome>;

/// The last run. Copies share their text.
struct TestRunData {
  Outcomes outcomes;
  Outcomes setupFailures;
  uint32_t unmatchedRows = 0;            ///< Rows of a known class that name none of its methods.
  Outcomes unmatchedFailures;            ///< Those of them that failed, with the reported name in place of the method.
  bool isIncomplete = false;             ///< A report was damaged or left out.
  std::vector<std::string> reportFiles;  ///< Those that gave results.
  std::vector<std::string> searchedGlobs;
  std::vector<Diagnostic> diagnostics;
  std::shared_ptr<const void> text;  ///< Keeps the outcomes' text alive.
};

}  // namespace afv
