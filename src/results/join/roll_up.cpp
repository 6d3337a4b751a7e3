// Reads one report, and adds up its rows for each method.

#include "results/join/roll_up.hpp"

#include <algorithm>
#include <deque>
#include <ranges>
#include <span>
#include <string>
#include <utility>

#include "results/join/retries.hpp"
#include "results/join/row_matcher.hpp"
#include "results/parse/stack_trace.hpp"
#include "support/files.hpp"
#include "support/hash_map.hpp"
#include "support/text.hpp"

namespace afv::results {
namespace {

constexpr size_t mostReasons = 32;

/// Finds a method's entry in a list by its id. The table holds only positions, as one class can have a million methods.
class TotalsById {
 public:
  explicit TotalsById(std::vector<MethodTotals>& list)
      : list_(&list), positions_(0, HashOfId{&list}, HaveOneId{&list}) {}

  void expect(size_t rowCount) {
    list_->reserve(rowCount);
    positions_.reserve(rowCount);
  }

  /// A new entry gets its own copy of the id, in `text`.
  MethodTotals& findOrAdd(StepIdView id, TextStore& text) {
    if (const auto found = positions_.find(id); found != positions_.end()) return (*list_)[*found];
    list_->push_back({.id = StepIdView(text.keep(id.text()))});
    positions_.insert(static_cast<uint32_t>(list_->size() - 1));
    return list_->back();
  }

 private:
  struct HashOfId {
    const std::vector<MethodTotals>* list;

    size_t operator()(StepIdView id) const { return Hash<std::string_view>()(id.text()); }
    size_t operator()(uint32_t position) const { return (*this)((*list)[position].id); }
  };

  struct HaveOneId {
    using is_transparent = void;  // NOLINT(readability-identifier-naming): the table looks for this name.

    const std::vector<MethodTotals>* list;

    static StepIdView idOf(StepIdView id) { return id; }
    StepIdView idOf(uint32_t position) const { return (*list)[position].id; }
    bool operator()(auto a, auto b) const { return idOf(a) == idOf(b); }
  };

  std::vector<MethodTotals>* list_;
  tsl::robin_set<uint32_t, HashOfId, HaveOneId> positions_;
};

/// Rolls up the rows that are filed under one name and belong to one class.
class ClassCollector {
 public:
  ClassCollector(FileResults& file, const RowMatch& match, std::string_view variant) : file_(&file) {
    TextStore& text = file.text;
    const StepId classId(text.tidy(match.className, longestMessage), {});
    results_ = {.classId = StepIdView(text.keep(classId.text())),
                .variant = text.keepTidy(variant, longestMessage),
                .module = match.known ? match.known->module : std::string_view(file.file.home),
                .known = match.known,
                .file = &file};
  }

  ClassCollector(const ClassCollector&) = delete;
  ClassCollector& operator=(const ClassCollector&) = delete;

  void expect(size_t rowCount) { tests_.expect(rowCount); }

  void add(const RowMatch& match, const Row& row, const Problem& problem) {
    const bool hasFailed = row.status == Status::Fail && !row.isAttempt;
    if (match.kind == RowMatch::Kind::Test) {
      addRow(totalsOf(tests_, match.method), row, problem);
    } else if (match.kind == RowMatch::Kind::Config && hasFailed) {
      MethodTotals& totals = totalsOf(setupFailures_, match.method);
      addRow(totals, row, problem);
      addReason(totals, problem);
    } else if (match.kind == RowMatch::Kind::Unmatched) {
      ++results_.unmatchedRows;
      if (hasFailed) addRow(totalsOf(unmatchedFailures_, match.method), row, problem);
    }
  }

  void finish() {
    // Only a report that is cut off has attempts without a final row.
    std::erase_if(results_.tests, [](const MethodTotals& totals) { return totals.invocations == 0; });
    if (results_.tests.empty() && results_.setupFailures.empty() && results_.unmatchedRows == 0) return;
    if (results_.tests.size() < results_.tests.capacity() / 2) results_.tests.shrink_to_fit();
    for (std::vector<MethodTotals>* list : {&results_.tests, &results_.setupFailures, &results_.unmatchedFailures})
      std::ranges::sort(*list, {}, &MethodTotals::id);
    file_->classes.push_back(std::move(results_));
  }

 private:
  MethodTotals& totalsOf(TotalsById& index, std::string_view method) {
    idBuffer_.assign(results_.classId.text()).append(file_->text.tidy(method, longestMessage));
    return index.findOrAdd(StepIdView(idBuffer_), file_->text);
  }

  void keepProblem(MethodTotals& totals, KeptProblem::Kind kind, const Problem& problem) const {
    KeptProblem** end = &totals.problems;
    while (*end) end = &(*end)->next;
    const ProblemText text = file_->text.keepProblem(problem.type, problem.message, problem.trace);
    *end = &file_->problems.emplace_back(KeptProblem{text, kind});
  }

  void addIfFirst(MethodTotals& totals, KeptProblem::Kind kind, const Problem& problem) const {
    if (!totals.first(kind)) keepProblem(totals, kind, problem);
  }

  void addReason(MethodTotals& totals, const Problem& problem) const {
    size_t count = 0;
    for (const KeptProblem* other = totals.first(KeptProblem::Kind::Reason); other;
         other = other->nextOfKind(), ++count)
      if (other->type() == problem.type && other->message() == problem.message) return;
    // Rows that skip themselves, each for its own reason, must leave room for one that was blocked.
    if (count < (problem.isDeliberate() ? 1 : mostReasons))
      keepProblem(totals, KeptProblem::Kind::Reason, {problem.type, problem.message});
  }

  void addRow(MethodTotals& totals, const Row& row, const Problem& problem) const {
    if (row.isAttempt || row.wasRerun) addIfFirst(totals, KeptProblem::Kind::Attempt, problem);
    if (row.isAttempt) return;
    ++totals.invocations;
    if (row.microseconds != Row::unknownDuration)
      totals.microseconds = std::min(std::max<int64_t>(totals.microseconds, 0) + row.microseconds, int64_t{1} << 52U);
    if (row.status == Status::Pass)
      ++totals.passed;
    else if (row.status == Status::Skip)
      addReason(totals, problem);
    else
      addIfFirst(totals, KeptProblem::Kind::Failure, problem);
  }

  FileResults* file_;
  ClassResults results_;
  std::string idBuffer_;  ///< Spares each row an allocation.
  TotalsById tests_{results_.tests};
  TotalsById setupFailures_{results_.setupFailures};
  TotalsById unmatchedFailures_{results_.unmatchedFailures};
};

/// Gradle 9.3 writes no row for a failed `@BeforeSuite` or `@BeforeTest`, and Surefire 3.6 one for all such failures.
/// The skips that follow carry the trace.
void addImpliedFailure(std::span<const Row> rows, const Report& report, const SourceIndex& index,
                       FileResults& results) {
  const auto carriesFailure = [&](const Row& row) {
    const Problem& problem = report.problems[row.problem];
    // Users' own kinds of SkipException can be told only by their names.
    return row.status == Status::Skip && !row.isAttempt && !problem.trace.empty() && !problem.isDependencySkip() &&
           !problem.isDeliberate() && !contains(problem.type, "Skip");
  };
  const auto skip = std::ranges::find_if(rows, carriesFailure);
  if (skip == rows.end()) return;
  const Problem& problem = report.problems[skip->problem];
  const std::vector<StackFrame> frames = framesOf(problem.trace);
  for (const StackFrame& frame : std::views::reverse(frames)) {
    const KnownClass* owner = index.ownerOfSuiteSetUp(frame.className, frame.method, results.file);
    if (!owner) continue;
    const RowMatch match{RowMatch::Kind::Config, owner, owner->declaration->name, frame.method};
    ClassCollector collector(results, match, frame.method);
    collector.add(match, {.status = Status::Fail}, problem);
    collector.finish();
    results.classes.back().isImplied = true;
    return;
  }
}

void rollUpClass(ClassRows& filed, const Report& report, const SourceIndex& index, FileResults& results) {
  RowMatcher matcher(index, results.file, filed);
  std::vector<Row> rows = std::move(filed.rows);
  const auto matchOfRow = [&](const Row& row) { return matcher.match(row, report.problems[row.problem]); };
  const auto isSkip = [](const Row& row) { return row.status == Status::Skip; };
  if (report.facts.kind != ReportKind::Native && std::ranges::any_of(rows, isSkip))
    markRetries(rows, report.problems, matchOfRow);

  std::deque<ClassCollector> collectors;
  HashMap<std::string_view, size_t> collectorIndices;
  std::string_view currentClass;
  size_t current = 0;
  for (const Row& row : rows) {
    const RowMatch match = matchOfRow(row);
    if (collectors.empty() || match.className.data() != currentClass.data()) {
      currentClass = match.className;
      current = collectorIndices.try_emplace(currentClass, collectors.size()).first->second;
      if (current == collectors.size()) collectors.emplace_back(results, match, matcher.variant());
      if (collectors.size() == 1) collectors.front().expect(rows.size());
    }
    collectors[current].add(match, row, report.problems[row.problem]);
  }
  for (ClassCollector& collector : collectors) collector.finish();
  if (report.facts.kind == ReportKind::JUnitStyle) addImpliedFailure(rows, report, index, results);
}

}  // namespace

void rollUp(FileResults& results, const SourceIndex& index) {
  std::string bytes;
  results.problem = readFileInto(bytes, results.file.realPath, largestReport);
  if (!results.problem.empty()) return;
  Report report = readReport(bytes);
  results.classes.reserve(report.classes.size());
  for (ClassRows& filed : report.classes) rollUpClass(filed, report, index, results);
  results.facts = std::move(report.facts);
}

}  // namespace afv::results
