// Reads one report, matches its rows to methods, and adds what the producer has left to the traces.

#include "results/join/roll_up.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <deque>
#include <ranges>
#include <span>
#include <string>
#include <utility>

#include "results/join/class_collector.hpp"
#include "results/join/refile.hpp"
#include "results/join/retries.hpp"
#include "results/join/row_order.hpp"
#include "results/parse/kept_rows.hpp"
#include "results/parse/row_names.hpp"
#include "results/parse/stack_trace.hpp"
#include "results/parse/task_logs.hpp"
#include "support/class_names.hpp"
#include "support/files.hpp"
#include "support/text.hpp"

namespace afv::results {
namespace {

void addGap(FileResults& results, RunGap gap, const Problem& error) {
  gap.error = &results.problems.emplace_back(results.text.keepProblem(error.type, error.message, error.trace));
  results.gaps.push_back(std::move(gap));
}

bool isSkipForFailure(const Row& row, const Problem& problem) {
  // Users' own kinds of SkipException can be told only by their names.
  return row.status == Status::Skip && !row.isAttempt && !problem.trace.empty() && !problem.isDependencySkip() &&
         !problem.isDeliberate() && !contains(problem.type, "Skip");
}

/// Rolls up the rows that a report files under one class name.
class FiledRows {
 public:
  FiledRows(ClassRows& filed, const Report& report, const SourceIndex& index, FileResults& results)
      : filed_(filed),
        rows_(std::move(filed.rows)),
        report_(report),
        index_(index),
        results_(results),
        matcher_(index, results.file, filed) {}

  void rollUp() {
    markAttempts();
    std::vector<RowMatch> matches;
    matches.reserve(rows_.size());
    for (const Row& row : rows_) matches.push_back(matcher_.match(row, report_.problems[row.problem]));
    matchByRunningOrder(rows_, matches, results_.file);
    for (size_t index = 0; index < rows_.size(); ++index) addRow(rows_[index], matches[index]);
    for (ClassCollector& collector : collectors_) collector.finish();
    if (report_.facts.kind == ReportKind::JUnitStyle) addImpliedFailure();
  }

 private:
  void markAttempts() {
    if (report_.facts.marksRetries) return;
    if (std::ranges::count(rows_, Status::Skip, &Row::status) > 0) {
      if (report_.facts.kind == ReportKind::Native)
        markAttemptsOfTestng6(rows_, report_, matcher_);
      else
        markSkippedAttempts(rows_, report_, matcher_);
    }
    dropRowsOfClassReruns(rows_, report_, matcher_);
    const ReportFile& file = results_.file;
    const Module* module = file.isOfGradle && file.tasks != 0 ? index_.analysis().findModule(file.module) : nullptr;
    if (module && (file.tasks & tasksWhere(*module, [](const TestTask& task) { return task.rerunsFailures; })) != 0)
      markFailedAttempts(rows_);
  }

  ClassCollector& collectorOf(const RowMatch& match) {
    if (collectors_.empty() || match.className.data() != currentClass_.data()) {
      currentClass_ = match.className;
      current_ = collectorIndices_.try_emplace(currentClass_, collectors_.size()).first->second;
      if (current_ == collectors_.size()) collectors_.emplace_back(results_, filed_, match, matcher_.variant());
      if (collectors_.size() == 1) collectors_.front().expect(rows_.size());
    }
    return collectors_[current_];
  }

  void addRow(const Row& row, const RowMatch& match) {
    const Problem& problem = report_.problems[row.problem];
    if (row.status != Status::Skip) {
      collectorOf(match).add(match, row, problem, row.status == Status::Fail ? scenarioOf(row.name) : "");
      if (match.isOfWholeClass && row.status == Status::Fail) addSuppressed(match, problem);
      return;
    }
    collectorOf(match).add(match, row, problem, causeOfSkip(row, problem));
    // Gradle writes the failure of a data provider as a skip.
    if (isSkipForFailure(row, problem) && contains(problem.trace, ".invokeDataProvider"))
      addGap(results_,
             {.sentence = validUtf8(fmt::format("The data provider of {} failed, so the test did not run.",
                                                StepId(withoutPackage(match.className), match.method).text())),
              .classes = {validUtf8(topLevelOf(match.className))}},
             problem);
  }

  /// The id of the step that a row was skipped for, where the row itself tells; else empty.
  std::string causeOfSkip(const Row& row, const Problem& problem) const {
    if (const auto cause = report_.causes.find(row.problem); cause != report_.causes.end())
      return std::string(cause->second);
    const std::optional<RowMatch> thrower =
        problem.isDeliberate() ? matcher_.byTrace(problem.trace, RowMatch::Kind::Config) : std::nullopt;
    // A test may call a set-up method itself.
    if (!thrower || matcher_.byTrace(problem.trace, RowMatch::Kind::Test)) return {};
    return StepId(thrower->className, thrower->method).text();
  }

  /// The JUnit Platform gives a class one row, and folds the failures of its other methods into the first.
  void addSuppressed(const RowMatch& first, const Problem& problem) {
    for (const std::string_view trace : suppressedIn(problem.trace)) {
      const Row row{.status = Status::Fail};
      const Problem suppressed = Problem{.trace = trace}.completed();
      const RowMatch match = matcher_.match(row, suppressed);
      const TestNode* node = match.known ? match.known->find(match.method) : nullptr;
      if (node && !node->configRoles.empty() && (match.method != first.method || match.known != first.known))
        collectorOf(match).add(match, row, suppressed);
    }
  }

  /// Gradle 9.3 writes no row for a failed `@BeforeSuite` or `@BeforeTest`. The skips that follow carry the trace.
  void addImpliedFailure() {
    const auto skip = std::ranges::find_if(
        rows_, [&](const Row& row) { return isSkipForFailure(row, report_.problems[row.problem]); });
    if (skip == rows_.end()) return;
    const Problem& problem = report_.problems[skip->problem];
    const std::vector<StackFrame> frames = framesOf(problem.trace);
    for (const StackFrame& frame : std::views::reverse(frames)) {
      const KnownClass* owner = index_.ownerOfSuiteSetUp(frame.className, frame.method, results_.file);
      if (!owner) continue;
      const RowMatch match{RowMatch::Kind::Config, owner, owner->declaration->name, frame.method};
      ClassCollector collector(results_, filed_, match, frame.method);
      collector.add(match, {.status = Status::Fail}, problem);
      collector.finish();
      ClassResults& implied = results_.classes.back();
      implied.isImplied = true;
      implied.rows = {};
      return;
    }
  }

  const ClassRows& filed_;
  std::vector<Row> rows_;
  const Report& report_;
  const SourceIndex& index_;
  FileResults& results_;
  RowMatcher matcher_;
  std::deque<ClassCollector> collectors_;
  HashMap<std::string_view, size_t> collectorIndices_;
  std::string_view currentClass_;
  size_t current_ = 0;
};

Report contentOf(FileResults& results, std::string& bytes) {
  if (results.kept) return reportOf(*results.kept);
  results.problem = readFileInto(bytes, results.file.realPath, largestReport);
  if (!results.problem.empty()) return {};
  return isTaskLog(results.file.path) ? readTaskLog(results.file.path, bytes) : readReport(bytes);
}

}  // namespace

void rollUp(FileResults& results, const SourceIndex& index) {
  std::string bytes;
  Report report = contentOf(results, bytes);
  results.facts = report.facts;
  if (report.facts.kind == ReportKind::Idea) {
    // Each is a run of its own, often of one method.
    results.file.folder = results.file.path;
    results.file.isOutsideBuild = true;
  }
  if (report.facts.kind == ReportKind::JUnitStyle) refileRows(report, results.file, index);
  results.classes.reserve(report.classes.size());
  for (ClassRows& filed : report.classes) FiledRows(filed, report, index, results).rollUp();
  for (const uint32_t error : report.errors)
    addGap(results, {.sentence = "The tests were stopped by an error."}, report.problems[error]);
}

}  // namespace afv::results
