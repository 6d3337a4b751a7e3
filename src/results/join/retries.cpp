// Tells retried attempts from real skips and failures, in reports that write both alike.

#include "results/join/retries.hpp"

#include <algorithm>
#include <ranges>
#include <string>

#include "results/parse/row_names.hpp"
#include "support/hash_map.hpp"
#include "support/text.hpp"

namespace afv::results {
namespace {

/// Removes the number in brackets that starts at `open`, if there is one. Returns whether there was.
bool eraseIndexAt(std::string& name, size_t open, std::string_view brackets) {
  if (open >= name.size() || name[open] != brackets[0]) return false;
  const size_t close = name.find_first_not_of("0123456789", open + 1);
  if (close == std::string::npos || close == open + 1 || name[close] != brackets[1]) return false;
  name.erase(open, close - open + 1);
  return true;
}

/// The method and arguments, without the index and without the `@hex` of objects, which differ between attempts.
std::string invocationOf(std::string_view rowName, bool isOldSurefire) {
  std::string name(rowName);
  if (isOldSurefire && name.ends_with(')'))
    eraseIndexAt(name, name.rfind('('), "()");
  else if (!eraseIndexAt(name, name.find('['), "[]") && name.ends_with(']'))
    eraseIndexAt(name, name.rfind('['), "[]");
  std::string invocation;
  bool isInHash = false;
  for (const char letter : name) {
    const bool isHex = (letter >= '0' && letter <= '9') || (letter >= 'a' && letter <= 'f');
    if (!isInHash || !isHex) invocation += letter;
    isInHash = letter == '@' || (isInHash && isHex);
  }
  return invocation;
}

/// Surefire 2.22 writes neither arguments nor the exception's class, so a data row that skips itself looks like an
/// attempt. It is taken for one only if the test asks for retries.
bool isDataRowWithoutRetries(const Row& row, const RowMatch& match, const Problem& problem) {
  const TestNode* node = match.known ? match.known->find(match.method) : nullptr;
  if (!node || node->dataProvider.empty() || row.name != match.method || !problem.type.empty()) return false;
  const auto asksForRetries = [](const Annotation& annotation) { return annotation.find("retryAnalyzer") != nullptr; };
  return std::ranges::none_of(node->method->annotations, asksForRetries);
}

bool mayBeAttempt(const Row& row, const RowMatch& match, const Problem& problem) {
  return row.status == Status::Skip && match.kind == RowMatch::Kind::Test && !problem.isBare() &&
         !problem.isDependencySkip() && !problem.isDeliberate() && (!match.known || match.known->isTestNg) &&
         !isDataRowWithoutRetries(row, match, problem);
}

}  // namespace

void markAttemptsOfTestng6(std::span<Row> rows, const Report& report, RowMatcher& matcher) {
  HashSet<std::string_view> setUpMessages;
  HashSet<std::string_view> finished;
  for (const Row& row : rows) {
    if (!row.isConfig && row.status != Status::Skip) finished.insert(leadingMethodName(row.name));
    if (row.isConfig && row.status == Status::Fail) setUpMessages.insert(report.problems[row.problem].message);
  }
  for (Row& row : rows) {
    const Problem& problem = report.problems[row.problem];
    if (row.status != Status::Skip || row.isConfig || !finished.contains(row.name)) continue;
    // Users' own kinds of SkipException can be told only by their names.
    row.isAttempt = !contains(problem.type, "Skip") && !setUpMessages.contains(problem.message) &&
                    mayBeAttempt(row, matcher.match(row, problem), problem);
  }
}

void dropRowsOfClassReruns(std::vector<Row>& rows, const Report& report, RowMatcher& matcher) {
  const auto isOfRerunClass = [&](const Row& row) {
    return row.reruns > 0 && matcher.match(row, report.problems[row.problem]).isOfWholeClass;
  };
  if (std::ranges::none_of(rows, isOfRerunClass)) return;
  HashSet<std::string_view> passed;
  std::erase_if(rows, [&](const Row& row) {
    return row.status == Status::Pass && row.reruns == 0 && !passed.insert(row.name).second;
  });
}

void markFailedAttempts(std::span<Row> rows) {
  HashSet<std::string_view> laterNames;
  for (Row& row : std::views::reverse(rows))
    if (!laterNames.insert(row.name).second && row.status == Status::Fail) row.isAttempt = true;
}

void markSkippedAttempts(std::span<Row> rows, const Report& report, RowMatcher& matcher) {
  const std::deque<Problem>& problems = report.problems;
  const auto match = [&](const Row& row) { return matcher.match(row, problems[row.problem]); };
  HashSet<std::string_view> setUpMessages;
  HashSet<std::string_view> retriedMethods;
  // In `m[1](2)` the index is 2 up to Surefire 3.5, whose skips name no exception. For Gradle it is 1.
  bool isOldSurefire = true;
  for (const Row& row : rows) {
    if (row.status == Status::Pass) continue;
    const Problem& problem = problems[row.problem];
    const RowMatch matched = match(row);
    if (row.status == Status::Fail && matched.kind == RowMatch::Kind::Config) setUpMessages.insert(problem.message);
    if (!mayBeAttempt(row, matched, problem)) continue;
    retriedMethods.insert(withoutArguments(row.name));
    isOldSurefire = isOldSurefire && problem.type.empty();
  }
  if (retriedMethods.empty()) return;

  // For each invocation with later rows: the one reason that they were all skipped for, or null.
  HashMap<std::string, const Problem*> sharedReasons;
  for (size_t index = rows.size(); index-- > 0;) {
    Row& row = rows[index];
    if (!retriedMethods.contains(withoutArguments(row.name))) continue;
    const Problem& problem = problems[row.problem];
    const Problem*& shared = sharedReasons.try_emplace(invocationOf(row.name, isOldSurefire), &problem).first.value();
    // Rows that are all skipped alike were not retried: they have one cause, such as a set-up failure in another file.
    if (row.status != Status::Skip || (shared && shared->message != problem.message)) shared = nullptr;
    if (row.status == Status::Skip && !shared && !setUpMessages.contains(problem.message))
      row.isAttempt = mayBeAttempt(row, match(row), problem);
  }
}

}  // namespace afv::results
