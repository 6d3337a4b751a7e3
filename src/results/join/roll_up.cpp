#include "results/join/roll_up.hpp"

#include <algorithm>
#include <deque>
#include <ranges>
#include <span>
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

const Trouble* firstOfKind(const Trouble* trouble, Trouble::Kind kind) {
  while (trouble && trouble->kind != kind) trouble = trouble->next;
  return trouble;
}

/// The tallies of one class, by method. Its table holds only their places, as one class can have a million.
class TallyIndex {
 public:
  TallyIndex(std::vector<Tally>& tallies, const std::string_view& idPrefix)
      : methods_{&tallies, &idPrefix}, places_(0, methods_, {methods_}) {}

  void expect(size_t rowCount) {
    methods_.tallies->reserve(rowCount);
    places_.reserve(rowCount);
  }

  Tally& tallyOf(std::string_view method, TextStore& text) {
    std::vector<Tally>& tallies = *methods_.tallies;
    if (const auto found = places_.find(method); found != places_.end()) return tallies[*found];
    tallies.push_back({.id = text.keep(*methods_.idPrefix, method)});
    places_.insert(static_cast<uint32_t>(tallies.size() - 1));
    return tallies.back();
  }

 private:
  /// Hashes and compares a place as the name of its method.
  struct Methods {
    std::vector<Tally>* tallies;
    const std::string_view* idPrefix;

    static std::string_view nameOf(std::string_view method) { return method; }
    std::string_view nameOf(uint32_t place) const { return (*tallies)[place].id.substr(idPrefix->size()); }
    size_t operator()(auto key) const { return Hash<std::string_view>()(nameOf(key)); }
  };
  struct SameMethods {
    using is_transparent = void;  // NOLINT(readability-identifier-naming): the table looks for this name.

    Methods methods;

    bool operator()(auto a, auto b) const { return methods.nameOf(a) == methods.nameOf(b); }
  };

  Methods methods_;
  tsl::robin_set<uint32_t, Methods, SameMethods> places_;
};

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

  ClassRoller(const ClassRoller&) = delete;
  ClassRoller& operator=(const ClassRoller&) = delete;

  void expect(size_t rowCount) { tests_.expect(rowCount); }

  void add(const Match& match, const Row& row, const Problem& problem) {
    const bool hasFailed = row.status == Status::Fail && !row.isAttempt;
    if (match.kind == Match::Kind::Test) {
      addRow(tallyOf(tests_, match.method), row, problem);
    } else if (match.kind == Match::Kind::Config && hasFailed) {
      Tally& tally = tallyOf(setupFailures_, match.method);
      addRow(tally, row, problem);
      addReason(tally, problem);
    } else if (match.kind == Match::Kind::Unmatched) {
      ++results_.unmatchedRows;
      if (hasFailed) addRow(tallyOf(unmatchedFailures_, match.method), row, problem);
    }
  }

  void finish() {
    // Only a report that is cut off has attempts without a final row.
    std::erase_if(results_.tests, [](const Tally& tally) { return tally.invocations == 0; });
    if (results_.tests.empty() && results_.setupFailures.empty() && results_.unmatchedRows == 0) return;
    if (results_.tests.size() < results_.tests.capacity() / 2) results_.tests.shrink_to_fit();
    const size_t shared = results_.idPrefix.size();
    for (std::vector<Tally>* tallies : {&results_.tests, &results_.setupFailures, &results_.unmatchedFailures})
      std::ranges::sort(*tallies, {}, [&](const Tally& tally) { return tally.id.substr(shared); });
    file_->classes.push_back(std::move(results_));
  }

 private:
  Tally& tallyOf(TallyIndex& index, std::string_view method) const {
    return index.tallyOf(file_->text.tidy(method, longestMessage), file_->text);
  }

  void addTrouble(Tally& tally, Trouble::Kind kind, const Problem& problem) const {
    Trouble** end = &tally.troubles;
    while (*end) end = &(*end)->next;
    const ProblemText text = file_->text.keepProblem(problem.type, problem.message, problem.trace);
    *end = &file_->troubles.emplace_back(Trouble{text, kind});
  }

  void addIfFirst(Tally& tally, Trouble::Kind kind, const Problem& problem) const {
    if (!tally.first(kind)) addTrouble(tally, kind, problem);
  }

  void addReason(Tally& tally, const Problem& problem) const {
    size_t count = 0;
    for (const Trouble* other = tally.first(Trouble::Kind::Reason); other; other = other->nextAlike(), ++count)
      if (other->type() == problem.type && other->message() == problem.message) return;
    // Rows that skip themselves, each for its own reason, must leave room for one that was blocked.
    if (count < (problem.isDeliberate() ? 1 : mostReasons))
      addTrouble(tally, Trouble::Kind::Reason, {problem.type, problem.message});
  }

  void addRow(Tally& tally, const Row& row, const Problem& problem) const {
    if (row.isAttempt || row.wasRerun) addIfFirst(tally, Trouble::Kind::Attempt, problem);
    if (row.isAttempt) return;
    ++tally.invocations;
    if (row.microseconds != Row::unknownDuration)
      tally.microseconds = std::min(std::max<int64_t>(tally.microseconds, 0) + row.microseconds, int64_t{1} << 52U);
    if (row.status == Status::Pass)
      ++tally.passed;
    else if (row.status == Status::Skip)
      addReason(tally, problem);
    else
      addIfFirst(tally, Trouble::Kind::Failure, problem);
  }

  FileResults* file_;
  ClassResults results_;
  TallyIndex tests_{results_.tests, results_.idPrefix};
  TallyIndex setupFailures_{results_.setupFailures, results_.idPrefix};
  TallyIndex unmatchedFailures_{results_.unmatchedFailures, results_.idPrefix};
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

  std::deque<ClassRoller> rollers;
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

const Trouble* Trouble::nextAlike() const { return firstOfKind(next, kind); }

const Trouble* Tally::first(Trouble::Kind kind) const { return firstOfKind(troubles, kind); }

Status Tally::status() const {
  if (first(Trouble::Kind::Failure)) return Status::Fail;
  for (const Trouble* reason = first(Trouble::Kind::Reason); reason; reason = reason->nextAlike())
    if (reason->problem().isDependencySkip()) return Status::Skip;
  return passed == 0 ? Status::Skip : Status::Pass;
}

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
