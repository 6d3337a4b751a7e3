// What is kept of one report: its rows, rolled up for each method.

#pragma once

#include <cstdint>
#include <deque>
#include <string>
#include <string_view>
#include <vector>

#include "results/join/source_index.hpp"
#include "results/parse/report.hpp"

namespace afv::results {

/// All rows of one method in one report.
struct MethodTotals {
  StepIdView id;
  int64_t microseconds = Row::unknownDuration;
  uint32_t invocations = 0;
  uint32_t passed = 0;
  uint32_t failed = 0;
  ProblemText* problems = nullptr;

  /// Null if there is none.
  const ProblemText* first(ProblemText::Kind kind) const { return problems ? problems->firstOf(kind) : nullptr; }
  /// A pass can still turn out to be blocked, by a set-up failure in another file.
  Status status() const;
};

struct FileResults;

/// The rows of one class in one context. Each list is sorted by id.
struct ClassResults {
  StepIdView classId;        ///< An id with no method, which sorts classes as their ids sort.
  std::string_view variant;  ///< See RowMatcher::variant.
  std::string_view suffix;   ///< As in RunContext, as are the next two.
  std::string_view suiteName;
  std::string_view testName;
  std::string_view module;
  const KnownClass* known = nullptr;
  const FileResults* file = nullptr;
  std::vector<MethodTotals> tests;
  std::vector<MethodTotals> configs;  ///< Those that failed, failed at first, or asked to be skipped.
  std::vector<MethodTotals> unmatchedFailures;
  std::vector<SharedSetUpTime> sharedSetUpTimes;  ///< Without their module.
  int64_t setUpMicroseconds = 0;                  ///< Of its other configuration methods.
  RowCounts rows;
  uint32_t unmatchedRows = 0;
  bool isImplied = false;  ///< It holds one set-up failure, which has no row and is known from the trace of a skip.

  std::string_view name() const { return classId.className(); }
  const TestNode* nodeOf(const MethodTotals& totals) const { return known ? known->find(totals.id.method()) : nullptr; }
};

/// It stays where it is made, as its classes point to it.
struct FileResults {
  ReportFile file;
  ReportFacts facts;
  std::string problem;  ///< Why it could not be read.
  std::vector<ClassResults> classes;
  std::vector<RunGap> gaps;
  const KeptPart* kept = nullptr;  ///< Stands in for the file's content.
  int64_t ranAtMs = 0;
  bool isFromOlderRun = false;
  uint32_t ageSeconds = 0;
  TextStore text;
  std::deque<ProblemText> problems;

  bool isLog() const { return facts.kind == ReportKind::Log; }
  /// Whether its rows say which are those of configuration methods.
  bool marksConfigs() const { return facts.kind == ReportKind::Native || facts.kind == ReportKind::Kept; }
};

}  // namespace afv::results
