#pragma once

// Results that come from no report file: those that `run` has recorded, and has kept from earlier runs.

#include <cstdint>
#include <string>
#include <vector>

#include "model/run_data.hpp"

namespace afv::results {

/// One call of a test or configuration method.
struct KeptRow {
  std::string className;  ///< The binary name of the running class.
  std::string method;
  std::string suiteName;  ///< TestNG's `<suite>` and `<test>`; may be empty.
  std::string testName;
  Status status = Status::Pass;
  bool isConfig = false;
  bool isAttempt = false;     ///< It was retried.
  int64_t microseconds = -1;  ///< Negative if unknown.
  std::string type;           ///< Of its exception, as are the next two.
  std::string message;
  std::string trace;
  std::string scenario;    ///< The name of a Cucumber scenario.
  std::string skippedFor;  ///< The id of the test or configuration method that it was skipped for.
};

/// The rows that one run of one task gave.
struct KeptPart {
  std::string task;    ///< TestTask::name.
  int64_t timeMs = 0;  ///< When that run started, since 1970.
  bool isFromOlderRun = false;
  std::string whyIncomplete;  ///< A sentence; empty if the run ended in order.
  std::vector<KeptRow> rows;
};

/// For each method and context, a later part replaces an earlier one. The parts replace the reports that their task
/// wrote before `writtenMs`, and a report that it writes afterwards replaces them.
struct KeptReport {
  std::string path;    ///< From the root. It is shown as the results' file, and never opened.
  std::string module;  ///< Module::path.
  int64_t writtenMs = 0;
  std::vector<KeptPart> parts;
};

}  // namespace afv::results
