#pragma once

// What the reports say. A run can have hundreds of thousands of outcomes, so their text is views into one store.

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "model/diagnostic.hpp"
#include "model/step_id.hpp"

namespace afv {

enum class Status : uint8_t { Pass, Fail, Skip };

/// An exception, or the reason for a skip. Its parts lie back to back, and any may be empty. Those of one method form a
/// list.
struct ProblemText {
  enum class Kind : uint8_t {
    Failure,  ///< One of the distinct ways in which final rows failed.
    Attempt,  ///< Of the first attempt that was retried.
    Reason,   ///< One of the distinct reasons for a test's skips. It has no trace.
  };

  const char* start = nullptr;
  ProblemText* next = nullptr;
  uint16_t typeSize = 0;
  uint16_t messageSize = 0;
  uint16_t traceSize = 0;
  uint16_t labelSize = 0;
  uint32_t rows = 1;  ///< How many rows it is about.
  Kind kind = Kind::Failure;

  std::string_view type() const { return {start, typeSize}; }
  std::string_view message() const { return {start + typeSize, messageSize}; }
  std::string_view trace() const { return {start + typeSize + messageSize, traceSize}; }
  /// For a failure, the name of its Cucumber scenario. For a reason, the id of the step that it names as the cause.
  std::string_view label() const { return {start + typeSize + messageSize + traceSize, labelSize}; }
  std::string_view messageOrType() const { return messageSize == 0 ? type() : message(); }

  /// This one or the first after it that has the kind; null if there is none.
  const ProblemText* firstOf(Kind wanted) const {
    const ProblemText* problem = this;
    while (problem && problem->kind != wanted) problem = problem->next;
    return problem;
  }
  const ProblemText* nextOfKind() const { return next ? next->firstOf(kind) : nullptr; }
};

/// Where tests ran: a test task, and within it a suite's `<test>`. A name is empty where it is not known.
struct RunContext {
  std::string key;  ///< The shortest name that tells it from the other contexts of its tests.
  std::string module;
  std::string task;       ///< TestTask::name.
  std::string profile;    ///< TestTask::profile.
  std::string folder;     ///< That of its reports.
  std::string suffix;     ///< Tells apart the runs of a class in one folder, as Surefire's `reportNameSuffix` does.
  std::string suiteFile;  ///< Only if the analysis has a scope for its `<test>`.
  std::string suiteName;  ///< Empty too for the suite and the `<test>` that a tool makes up when it has no suite file.
  std::string testName;
  uint32_t number = 0;       ///< Its place in the order of the reports.
  bool sharesTests = false;  ///< One of its tests has a result in another context too.
};

/// The report that a result comes from, and the context within it.
struct ResultOrigin {
  std::string path;
  const RunContext* context = nullptr;  ///< Never null.
  int64_t ranAtMs = 0;                  ///< Since 1970.
  uint32_t ageSeconds = 0;              ///< For an older run: how long before the newest report; 0 if that is unknown.
};

/// What failed, where it is no test.
enum class FailedPart : uint8_t {
  SetUp,
  TearDown,
  SetUpOrTearDown,  ///< A configuration method whose role is not known.
  Class,            ///< No method of the class: an extension, a rule or an initialiser.
};

struct TestOutcome;

/// Sorted by id, then module.
using Outcomes = std::vector<TestOutcome>;

/// All rows of one `class::method`, rolled up. Its text is valid UTF-8, with no control character but LF and tab.
struct TestOutcome {
  StepIdView id;
  std::string_view module = ".";  ///< Module::path.
  std::optional<int64_t> durationMs;
  uint32_t invocations = 0;  ///< Final rows; retries are not counted.
  uint32_t passedInvocations = 0;
  uint32_t failedInvocations = 0;  ///< A test can pass with some, by its `successPercentage`.
  Status status = Status::Pass;
  FailedPart part = FailedPart::SetUpOrTearDown;  ///< Only for TestRunData::setupFailures.
  bool flaky = false;
  bool isFromOlderRun = false;
  bool isOlderThanSource = false;
  bool isOutsideScopes = false;     ///< No node of the analysis has it, so its id is as reported.
  bool isInSeveralModules = false;  ///< Its key in JSON is `module:id`.
  bool isBelowSkip = false;         ///< `blockedBy` did not fail, but asked to be skipped.
  /// It ran in several `<test>`s of the suite that is shown, and its report does not say which had this result.
  bool isOfUnknownSuiteTest = false;
  /// Why it failed or was skipped; for a flaky test, why an attempt failed. `nextOfKind` leads to other rows' failures.
  const ProblemText* problem = nullptr;
  StepIdView blockedBy;                  ///< The test or set-up method, in this module, at the root of a skip.
  const ResultOrigin* origin = nullptr;  ///< Null only for an outcome that no report gave.
  /// Null unless it ran in several contexts. Then these are its results in each, and it is itself the worst of them,
  /// with the rows and durations of all.
  const Outcomes* contexts = nullptr;

  const RunContext& context() const { return *origin->context; }
  /// Its result in each context, be there one or several.
  std::span<const TestOutcome> byContext() const { return contexts ? std::span(*contexts) : std::span(this, 1); }
  std::string_view failureMessage() const { return problem ? problem->messageOrType() : std::string_view(); }
  std::string_view stackTrace() const { return problem ? problem->trace() : std::string_view(); }
};

/// Rows as the build counts them: with failed configuration methods, and with TestNG's retries as skips.
struct RowCounts {
  uint32_t total = 0;
  uint32_t failed = 0;
  uint32_t skipped = 0;

  void add(const RowCounts& more) {
    total += more.total;
    failed += more.failed;
    skipped += more.skipped;
  }
};

/// What the reports hold of one class beyond its outcomes.
struct ReportedClass {
  std::string_view name;
  std::string_view module;
  RowCounts rows;
  uint32_t unmatchedRows = 0;  ///< Rows that name none of its methods.
  bool isOutsideScopes = false;
  int64_t setUpMs = 0;  ///< What its own set-up and tear-down took, as far as the reports tell.
};

/// What a configuration method took that serves several classes.
struct SharedSetUpTime {
  StepIdView id;
  std::string_view module;
  std::string_view testName;  ///< Empty if it serves a whole suite, or the `<test>` has no name.
  int64_t milliseconds = 0;
};

/// A test that a task runs, and that its last run has no result for.
struct MissingResult {
  StepIdView id;
  std::string_view module;
  std::string_view suiteTest;     ///< The `<test>` that lacks it, if a suite file was asked for.
  std::string_view command;       ///< What runs the task that lacks it; empty if that is not known.
  std::string_view whyUncertain;  ///< A phrase, if the task may leave the test out after all.
  bool hasOlderResult = false;
};

/// A reason why the reports may not tell all of the last run.
struct RunGap {
  std::string sentence;
  std::string module;                  ///< Empty if it may concern any.
  std::vector<std::string> classes;    ///< The top-level classes that it concerns; empty for all.
  std::string file;                    ///< The file that shows it; may be empty.
  const ProblemText* error = nullptr;  ///< What stopped the tests, if the build recorded that.
  bool outdatesResults = false;        ///< The module has changed, or was built again, since all of its results.
};

/// The last run. Copies share their text.
struct TestRunData {
  Outcomes outcomes;
  Outcomes setupFailures;  ///< Of set-up, of tear-down and of whole classes.
  Outcomes flakySetUps;    ///< Those that failed, and passed when their class was run again.
  /// JUnit writes no row for the tests of a class that failed or was skipped as a whole. These are skips with no rows.
  Outcomes neverStarted;
  Outcomes unmatchedFailures;  ///< Rows of a known class that name none of its methods, under their reported names.
  std::vector<ReportedClass> classes;  ///< Sorted by name, then module.
  std::vector<MissingResult> missing;  ///< Sorted by id, then module.
  std::vector<RunGap> gaps;
  std::vector<SharedSetUpTime> sharedSetUpTimes;
  std::vector<const RunContext*> contexts;  ///< By number.
  std::vector<std::string> reportFiles;     ///< Those that gave results.
  std::vector<std::string> searchedGlobs;
  std::vector<Diagnostic> diagnostics;
  std::shared_ptr<const void> text;  ///< Keeps alive what the views and pointers lead to.

  uint32_t unmatchedRows() const {
    uint32_t count = 0;
    for (const ReportedClass& reported : classes) count += reported.unmatchedRows;
    return count;
  }
};

}  // namespace afv
