// Adds up the rows of each method of a class, and keeps each distinct thing that went wrong with it.

#include "results/join/class_collector.hpp"

#include <algorithm>
#include <utility>

namespace afv::results {
namespace {

/// How many distinct problems of a kind a method keeps.
size_t roomFor(ProblemText::Kind kind, const Problem& problem, std::string_view label) {
  constexpr size_t mostProblems = 32;
  constexpr size_t mostScenarios = 1000;
  if (kind == ProblemText::Kind::Failure) return label.empty() ? mostProblems : mostScenarios;
  // Rows that skip themselves, each for its own reason, must leave room for one that was blocked.
  return kind == ProblemText::Kind::Attempt || problem.isDeliberate() ? 1 : mostProblems;
}

std::string_view suffixIn(std::string_view variant) {
  return variant.starts_with('(') ? variant.substr(1, variant.size() - 2) : std::string_view();
}

/// Surefire counts the rows of one name as one, unless none of them failed.
RowCounts countedByName(const MethodTotals& totals) {
  if (totals.first(ProblemText::Kind::Failure)) return {.total = 1, .failed = 1};
  if (totals.passed + totals.failed > 0) return {.total = totals.passed + totals.failed};
  return totals.invocations > 0 ? RowCounts{.total = 1, .skipped = 1} : RowCounts();
}

}  // namespace

ClassCollector::ClassCollector(FileResults& file, const ClassRows& filed, const RowMatch& match,
                               std::string_view variant)
    : file_(&file) {
  TextStore& text = file.text;
  const StepId classId(text.tidy(match.className, longestMessage), {});
  variant = text.keepTidy(variant, longestMessage);
  results_ = {.classId = StepIdView(text.keep(classId.text())),
              .variant = variant,
              .suffix = suffixIn(variant),
              .suiteName = text.keepTidy(filed.suiteName, longestMessage),
              .testName = text.keepTidy(filed.testName, longestMessage),
              .module = match.known ? match.known->module : std::string_view(file.file.home),
              .known = match.known,
              .file = &file};
}

void ClassCollector::add(const RowMatch& match, const Row& row, const Problem& problem, std::string_view label) {
  const bool hasFailed = row.status == Status::Fail;
  if (match.kind == RowMatch::Kind::Test && (row.status != Status::Pass || hasProblems_) &&
      isCountedByName(match, row)) {
    hasProblems_ = true;
    MethodTotals& totals = totalsOf(tests_, match.method);
    const RowCounts before = countedByName(totals);
    addRow(totals, row, problem, label);
    const RowCounts after = countedByName(totals);
    results_.rows.add({after.total - before.total, after.failed - before.failed, after.skipped - before.skipped});
    return;
  }
  if (!file_->isLog() && (match.kind != RowMatch::Kind::Config || row.status != Status::Pass))
    results_.rows.add({.total = 1, .failed = hasFailed ? 1U : 0U, .skipped = row.status == Status::Skip ? 1U : 0U});
  if (match.kind == RowMatch::Kind::Config && row.microseconds > 0) addSetUpTime(match, row);
  if (match.kind == RowMatch::Kind::Test) {
    addRow(totalsOf(tests_, match.method), row, problem, label);
  } else if (match.kind == RowMatch::Kind::Unmatched) {
    if (row.isAttempt) return;
    ++results_.unmatchedRows;
    if (hasFailed) addRow(totalsOf(unmatchedFailures_, match.method), row, problem, label);
  } else if (hasFailed || row.reruns > 0 ||
             (row.status == Status::Skip && (match.isOfWholeClass || problem.isDeliberate()))) {
    addRow(totalsOf(configs_, match.method), row, problem, label);
  }
}

void ClassCollector::addSetUpTime(const RowMatch& match, const Row& row) {
  const TestNode* node = match.known ? match.known->find(match.method) : nullptr;
  const ConfigKind kind = node && !node->configRoles.empty() ? node->configRoles.front().kind : ConfigKind::BeforeClass;
  if (spansClasses(kind) || isGroupKind(kind))
    results_.sharedSetUpTimes.push_back({.id = StepIdView(file_->text.keep(node->id.text())),
                                         .testName = isSuiteKind(kind) ? std::string_view() : results_.testName,
                                         .milliseconds = row.microseconds / 1000});
  else
    results_.setUpMicroseconds += row.microseconds;
}

/// Surefire adds a method's arguments to the name of its row.
bool ClassCollector::isCountedByName(const RowMatch& match, const Row& row) const {
  if (file_->file.isOfGradle || file_->file.isOutsideBuild) return false;
  if (!file_->marksConfigs()) return row.name == match.method;
  const TestNode* node = match.known ? match.known->find(match.method) : nullptr;
  return node && node->method->parameters.empty();
}

void ClassCollector::finish() {
  // Only a report that is cut off has attempts without a final row.
  for (std::vector<MethodTotals>* list : {&results_.tests, &results_.configs})
    std::erase_if(*list, [](const MethodTotals& totals) { return totals.invocations == 0; });
  if (results_.tests.empty() && results_.configs.empty() && results_.unmatchedRows == 0 &&
      results_.sharedSetUpTimes.empty())
    return;
  if (results_.tests.size() < results_.tests.capacity() / 2) results_.tests.shrink_to_fit();
  for (std::vector<MethodTotals>* list : {&results_.tests, &results_.configs, &results_.unmatchedFailures})
    std::ranges::sort(*list, {}, &MethodTotals::id);
  file_->classes.push_back(std::move(results_));
}

MethodTotals& ClassCollector::totalsOf(TotalsById& index, std::string_view method) {
  idBuffer_.assign(results_.classId.text()).append(file_->text.tidy(method, longestMessage));
  return index.findOrAdd(StepIdView(idBuffer_), file_->text);
}

void ClassCollector::addProblem(MethodTotals& totals, ProblemText::Kind kind, const Problem& problem,
                                std::string_view label) const {
  ProblemText** end = &totals.problems;
  if (*end) {
    TextStore scratch;
    const std::string_view message = scratch.tidy(problem.message, longestMessage);
    size_t count = 0;
    for (; *end; end = &(*end)->next) {
      ProblemText& other = **end;
      if (other.kind != kind) continue;
      if (other.label() == label && other.message() == message && other.type() == problem.type) {
        ++other.rows;
        return;
      }
      ++count;
    }
    if (count >= roomFor(kind, problem, label)) return;
  }
  const std::string_view trace = kind == ProblemText::Kind::Reason ? std::string_view() : problem.trace;
  *end = &file_->problems.emplace_back(file_->text.keepProblem(problem.type, problem.message, trace, label));
  (*end)->kind = kind;
}

void ClassCollector::addRow(MethodTotals& totals, const Row& row, const Problem& problem,
                            std::string_view label) const {
  if (row.isAttempt || row.reruns > 0) addProblem(totals, ProblemText::Kind::Attempt, problem, {});
  if (row.isAttempt) return;
  ++totals.invocations;
  if (row.microseconds != Row::unknownDuration)
    totals.microseconds = std::min(std::max<int64_t>(totals.microseconds, 0) + row.microseconds, int64_t{1} << 52U);
  if (row.status == Status::Fail || row.isTolerated)
    ++totals.failed;
  else if (row.status == Status::Pass)
    ++totals.passed;
  if (row.status != Status::Pass)
    addProblem(totals, row.status == Status::Fail ? ProblemText::Kind::Failure : ProblemText::Kind::Reason, problem,
               label);
}

}  // namespace afv::results
