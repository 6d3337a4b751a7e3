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

namespace afv::results {

/// An exception, or the reason for a skip. Any part may be missing.
struct Problem {
  std::string_view type;
  std::string_view message;
  std::string_view trace;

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
  bool isConfig = false;
  bool isAttempt = false;  ///< It was retried, so it is not final.
  bool wasRerun = false;   ///< It passed after an attempt that has no row of its own.
};

/// The rows that are filed under one class name, in the order of the file.
struct ClassRows {
  std::string_view className;
  std::string_view suiteName;
  std::vector<Row> rows;
};

enum class ReportKind : uint8_t {
  Other,       ///< No results, or none that can be trusted.
  Native,      ///< TestNG's own format, `testng-results.xml`.
  JUnitStyle,  ///< `TEST-*.xml`, as Surefire and Gradle write it for any framework.
  TestNgCopy,  ///< TestNG's `junitreports`, which is used only where there is nothing else.
};

struct ReportFacts {
  ReportKind kind = ReportKind::Other;
  std::string damage;  ///< A phrase such as "is cut off"; empty if it is intact.
  std::optional<Timestamp> start;
  int64_t durationMs = 0;
  bool isTestSuite = false;  ///< Surefire's one file for a TestNG run of several classes.
};

struct Report {
  ReportFacts facts;
  std::vector<ClassRows> classes;
  std::deque<Problem> problems = std::deque<Problem>(1);  ///< The first is empty.
  TextStore joinedText;
};

/// Parses the bytes in place. A damaged file gives its complete rows.
Report readReport(std::string& bytes);

}  // namespace afv::results
