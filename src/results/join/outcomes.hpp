#pragma once

#include <deque>
#include <set>
#include <span>
#include <string>
#include <string_view>

#include "results/join/contexts.hpp"
#include "results/join/older_runs.hpp"

namespace afv::results {

/// All that a run's views and pointers lead to.
struct RunText {
  std::vector<FileResults> files;
  Origins origins;
  std::deque<Outcomes> byContext;
  TextStore ids;  ///< Of the tests that no row names.
  std::set<std::string, std::less<>> names;

  /// Keeps each name once.
  std::string_view keep(std::string_view name);
};

/// Turns the merged results into outcomes, one for each.
class OutcomeMaker {
 public:
  OutcomeMaker(const Request& request, const SourceIndex& index, const TracesByModule& traces, RunText& text);

  Outcomes outcomesOf(std::span<const MethodResult> results);

  bool isAskedFor(const ClassResults& from) const;

 private:
  void enterClass(const ClassResults& from);
  TestOutcome outcomeOfMethod(const MethodTotals& totals);
  bool hasChangedSince(std::string_view source);

  const Request& request_;
  const SourceIndex& index_;
  const TracesByModule& traces_;
  RunText& text_;
  std::string root_;
  HashMap<std::string_view, int64_t> sourceTimes_;
  const ClassResults* from_ = nullptr;
  TestOutcome ofClass_;            ///< What all outcomes of that class have in common.
  int64_t latestUnchangedMs_ = 0;  ///< A source that was saved later has changed since that class ran.
};

/// Makes one outcome of those that a method has in several contexts.
void foldContexts(Outcomes& outcomes, RunText& text);

}  // namespace afv::results
