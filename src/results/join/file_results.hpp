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

/// One thing that went wrong with a method. Every test of a large run may have one, so they form a list.
struct KeptProblem : ProblemText {
  enum class Kind : uint8_t {
    Failure,  ///< Of the first final row that failed.
    Attempt,  ///< Of the first attempt that was retried.
    Reason,  ///< One of the distinct reasons for a test's skips, or a configuration method's failures. It has no trace.
  };

  Kind kind = Kind::Failure;
  KeptProblem* next = nullptr;

  Problem problem() const { return {type(), message(), trace()}; }
  /// The next of the same kind; null if there is none.
  const KeptProblem* nextOfKind() const;
};

/// All rows of one method in one report.
struct MethodTotals {
  StepIdView id;
  int64_t microseconds = Row::unknownDuration;
  uint32_t invocations = 0;
  uint32_t passed = 0;
  KeptProblem* problems = nullptr;

  /// Null if there is none.
  const KeptProblem* first(KeptProblem::Kind kind) const;
  /// A pass can still turn out to be blocked, by a set-up failure in another file.
  Status status() const;
};

struct FileResults;

/// Each list is sorted by id.
struct ClassResults {
  StepIdView classId;        ///< An id with no method, which sorts classes as their ids sort.
  std::string_view variant;  ///< See RowMatcher::variant.
  std::string_view module;
  const KnownClass* known = nullptr;
  const FileResults* file = nullptr;
  std::vector<MethodTotals> tests;
  std::vector<MethodTotals> setupFailures;
  std::vector<MethodTotals> unmatchedFailures;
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
  bool isFromOlderRun = false;
  uint32_t ageSeconds = 0;
  TextStore text;
  std::deque<KeptProblem> problems;
};

}  // namespace afv::results
