#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "model/diagnostic.hpp"

namespace afv {

enum class Status : uint8_t { Pass, Fail, Skip };

/// All rows of one `class::method`, rolled up.
struct TestOutcome {
  std::string id;
  std::string module;
  Status status = Status::Pass;
  std::optional<int64_t> durationMs;
  uint32_t invocations = 0;  ///< Final rows; retries are not counted.
  uint32_t passedInvocations = 0;
  bool flaky = false;
  bool isFromOlderRun = false;
  bool isOlderThanSource = false;
  std::string failureMessage;
  std::string stackTrace;
  std::string blockedBy;  ///< The id of the failed test or set-up method at the root of a skip.
  std::string reportFile;
};

using Outcomes = std::map<std::string, TestOutcome, std::less<>>;

/// The last run. Keys are ids, or `module:id` where one id exists in several modules.
struct TestRunData {
  Outcomes outcomes;
  Outcomes setupFailures;
  uint32_t unmatchedRows = 0;
  std::vector<std::string> reportFiles;  ///< Those that gave results.
  std::vector<std::string> searchedGlobs;
  std::vector<Diagnostic> diagnostics;
};

}  // namespace afv
