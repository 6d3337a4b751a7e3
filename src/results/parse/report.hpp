#pragma once

// One report file as it is written, in either format. Its text is views into the file's buffer.

#include <cstdint>
#include <deque>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "model/run_data.hpp"
#include "results/parse/text_store.hpp"
#include "results/parse/times.hpp"
#include "support/hash_map.hpp"

namespace afv::results {

/// An exception, or the reason for a skip. Any part may be missing.
struct Problem {
  std::string_view type;
  std::string_view message;
  std::string_view trace;

  static Problem of(const ProblemText& kept) { return {kept.type(), kept.message(), kept.trace()}; }

  /// With the class and the message that some producers leave to the head of the trace.
  Problem completed() const;

  bool isBare() const { return type.empty() && message.empty(); }
  bool isDependencySkip() const {
    return message.find("depends on not successfully finished methods") != std::string_view::npos;
  }
  /// The test, or its set-up, asked to be skipped.
  bool isDeliberate() const {
    return type.ends_with("SkipException") || type.ends_with("AssumptionViolatedException") ||
           type.ends_with("TestAbortedException");
  }
};

/// One call of a method: a `testcase` or `test-method` element.
struct Row {
  static constexpr int64_t unknownDuration = -1;

  std::string_view name;
  int64_t microseconds = unknownDuration;
  uint32_t problem = 0;  ///< An index into Report::problems. For a pass, it is that of an earlier attempt.
  Status status = Status::Pass;
  bool isConfig : 1 = false;
  bool isTolerated : 1 = false;  ///< It failed, but counts as a pass by the test's `successPercentage`.
  bool isAttempt : 1 = false;    ///< It was retried, so it is not final.
  uint8_t reruns = 0;            ///< It passed after so many failed attempts, which have no rows of their own.
};

/// The rows that are filed under one class name, in the order of the file.
struct ClassRows {
  std::string_view className;
  std::string_view parentName;  ///< That of the element around them.
  std::string_view suiteName;   ///< TestNG's `<suite>` and `<test>`; empty if the format does not tell them.
  std::string_view testName;
  std::vector<Row> rows;
};

enum class ReportKind : uint8_t {
  Other,       ///< No results, or none that can be trusted.
  Native,      ///< TestNG's own format, `testng-results.xml`.
  JUnitStyle,  ///< `TEST-*.xml`, as Surefire and Gradle write it for any framework.
  TestNgCopy,  ///< TestNG's `junitreports`, which is used only where there is nothing else.
  Idea,        ///< What IntelliJ IDEA exports, or keeps in its history.
  Kept,        ///< A KeptReport.
  Log,         ///< What a build tool records about a task as a whole.
};

struct ReportFacts {
  ReportKind kind = ReportKind::Other;
  std::string damage;  ///< A phrase such as "is cut off"; empty if it is intact.
  std::optional<Timestamp> start;
  int64_t durationMs = 0;
  bool isTestSuite = false;   ///< Surefire's one file for a TestNG run of several classes.
  bool marksRetries = false;  ///< Its rows say which are attempts, as those of TestNG do from 7.0.
  /// For Gradle's log: the classes that it calls skipped as a whole, as it does those that never came to their end.
  std::vector<std::string> skippedClasses;
  bool saysFailed = false;  ///< For a log: the task failed, though perhaps only for a test.
};

struct Report {
  ReportFacts facts;
  std::vector<ClassRows> classes;
  std::deque<Problem> problems = std::deque<Problem>(1);  ///< The first is empty.
  HashMap<uint32_t, std::string_view> causes;  ///< For a skip's problem: the id of the step that it was skipped for.
  std::vector<uint32_t> errors;                ///< The problems that stopped the tests, and that belong to no class.
  TextStore joinedText;

  /// Completes the problem, and returns its index.
  uint32_t addProblem(const Problem& problem);
};

/// Surefire 3.6 files the failures of TestNG's last configuration methods under this class, and we do so for Gradle.
inline constexpr std::string_view engineClassName = "TestNG";

/// Empty for a name that a tool makes up for TestNG's `<suite>` or `<test>` when it has no suite file.
std::string_view unlessMadeUp(std::string_view name);

/// Parses the bytes in place. A damaged file gives its complete rows.
Report readReport(std::string& bytes);

}  // namespace afv::results
