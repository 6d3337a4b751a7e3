#include "results/roll_up.hpp"

#include <algorithm>
#include <ranges>
#include <span>
#include <utility>

#include "results/retries.hpp"
#include "results/row_matcher.hpp"
#include "results/stack_trace.hpp"
#include "support/files.hpp"
#include "support/text.hpp"

namespace afv::results {
namespace {

constexpr size_t mostReasons = 32;

/// Rolls up the rows that are filed under one name and belong to one class.
class ClassRoller {
 public:
  ClassRoller(FileResults& file, const Match& match, std::string_view variant) : file_(&file) {
    TextStore& text = file.text;
    results_ = {.idPrefix = text.keep(text.tidy(match.className, longestMessage), "::"),
                .variant = text.keepTidy(variant, longestMessage),
                .module = match.known ? match.known->module : std::string_view(file.file.home),
                .known = match.known,
                .file = &file};
  }

  void expect(size_t rowCount) { testIndices_.reserve(std::min<size_t>(rowCount, 1024)); }

  void add(const Match& match, const Row& row, const Problem& problem) {
    const bool hasFailed = row.status == Status::Fail && !row.isAttempt;
    if (match.kind == Match::Kind::Test) {
      addRow(tallyOf(results_.tests, testIndices_, match.method), row, problem);
    } else if (match.kind == Match::Kind::Config && hasFailed) {
      Tally& tally = tallyOf(results_.setupFailures, setupIndices_, match.method);
      addRow(tally, row, problem);
      addReason(tally, problem);
    } else if (match.kind == Match::Kind::Unmatched) {
      ++results_.unmatchedRows;
      if (hasFailed) addRow(tallyOf(results_.unmatchedFailures, unmatchedIndices_, match.method), row, problem);
    }
  }

  void finish() {
    // Only a report that is cut off has attempts without a final row.
    std::erase_if(results_.tests, [](const Tally& tally) { return tally.invocations == 0; });
    if (results_.tests.empty() && results_.setupFailures.empty() && results_.unmatchedRows == 0) return;
    const size_t shared = results_.idPrefix.size();
    for (std::vector<Tally>* tallies : {&results_.tests, &results_.setupFailures, &results_.unmatchedFailures})
      std::ranges::sort(*tallies, {}, [&](const Tally& tally) { return tally.id.substr(shared); });
    file_->classes.push_back(std::move(results_));
  }

 private:
  using Indices = HashMap<std::string_view, size_t>;

  Tally& tallyOf(std::vector<Tally>& tallies, Indices& indices, std::string_view method) const {
    method = file_->text.tidy(method, longestMessage);
    const auto [entry, isNew] = indices.try_emplace(method, tallies.size());
    if (isNew) tallies.push_back({.id = file_->text.keep(results_.idPrefix, method)});
    return tallies[entry->second];
  }

  Troubles& troublesOf(Tally& tally) const {
    if (!tally.troubles) tally.troubles = &file_->troubles.emplace_back();
    return *tally.troubles;
  }

  Problem keep(const Problem& problem) const {
    TextStore& text = file_->text;
    return {text.keepTidy(problem.type, longestMessage), text.keepTidy(problem.message, longestMessage),
            text.keepTidy(problem.trace, longestTrace)};
  }

  void addReason(Tally& tally, const Problem& problem) const {
    std::vector<Problem>& reasons = troublesOf(tally).reasons;
    // Rows that skip themselves, each for its own reason, must leave room for one that was blocked.
    if (reasons.size() >= (problem.isDeliberate() ? 1 : mostReasons)) return;
    const auto isSame = [&](const Problem& other) {
      return other.type == problem.type && other.message == problem.message;
    };
    if (std::ranges::none_of(reasons, isSame)) reasons.push_back(keep({problem.type, problem.message}));
  }

  void addRow(Tally& tally, const Row& row, const Problem& problem) const {
    if ((row.isAttempt || row.wasRerun) && !troublesOf(tally).attempt) tally.troubles->attempt = keep(problem);
    if (row.isAttempt) return;
    ++tally.invocations;
    if (row.microseconds != Row::unknownDuration)
      tally.microseconds = std::min(std::max<int64_t>(tally.microseconds, 0) + row.microseconds, int64_t{1} << 52U);
    if (row.status == Status::Pass)
      ++tally.passed;
    else if (row.status == Status::Skip)
      addReason(tally, problem);
    else if (!troublesOf(tally).failure)
      tally.troubles->failure = keep(problem);
  }

  FileResults* file_;
  ClassResults results_;
  Indices testIndices_;
  Indices setupIndices_;
  Indices unmatchedIndices_;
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
  const std::vector<Frame> frames = framesOf(problem.trace);
  for (const Frame& frame : std::views::reverse(frames)) {
    const KnownClass* owner = index.ownerOfWideSetUp(frame.className, frame.method, results.file);
    if (!owner) continue;
    const Match match{Match::Kind::Config, owner, owner->declaration->name, frame.method};
    ClassRoller roller(results, match, frame.method);
    roller.add(match, {.status = Status::Fail}, problem);
    roller.finish();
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

  std::vector<ClassRoller> rollers;
  HashMap<std::string_view, size_t> rollerIndices;
  std::string_view currentClass;
  size_t current = 0;
  for (const Row& row : rows) {
    const Match match = matchOfRow(row);
    if (rollers.empty() || match.className.data() != currentClass.data()) {
      currentClass = match.className;
      current = rollerIndices.try_emplace(currentClass, rollers.size()).first->second;
      if (current == rollers.size()) rollers.emplace_back(results, match, matcher.variant());
      if (rollers.size() == 1) rollers.front().expect(rows.size());
    }
    rollers[current].add(match, row, report.problems[row.problem]);
  }
  for (ClassRoller& roller : rollers) roller.finish();
  if (report.facts.kind == ReportKind::JUnitStyle) addImpliedFailure(rows, report, index, results);
}

}  // namespace

Status Tally::status() const {
  if (troubles && troubles->failure) return Status::Fail;
  const bool isBlocked = troubles && std::ranges::any_of(troubles->reasons, &Problem::isDependencySkip);
  return passed == 0 || isBlocked ? Status::Skip : Status::Pass;
}

void rollUp(FileResults& results, const SourceIndex& index) {
  std::string bytes;
  results.problem = readFileInto(bytes, results.file.realPath, largestReport);
  if (!results.problem.empty()) return;
  Report report = readReport(bytes);
  for (ClassRows& filed : report.classes) rollUpClass(filed, report, index, results);
  results.facts = std::move(report.facts);
}

}  // namespace afv::results
