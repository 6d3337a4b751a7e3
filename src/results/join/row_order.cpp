// Gradle names no method in the rows of a parameterized test, but writes the rows in the order in which they ran.

#include "results/join/row_order.hpp"

#include <algorithm>
#include <optional>
#include <vector>

#include "frameworks/junit/row_names.hpp"

namespace afv::results {
namespace {

struct ExpectedTest {
  const TestNode* node = nullptr;
  std::optional<junit::RowPattern> pattern;
  bool namesOwnRows = false;
};

std::vector<ExpectedTest> expectedTestsOf(const KnownClass& known, const ReportFile& file) {
  const bool knowsTask = (known.runningTasks & file.tasks) != 0;
  const bool isReordered = (known.reorderingTasks & (file.tasks == 0 ? ~TaskSet() : file.tasks)) != 0;
  std::vector<ExpectedTest> tests;
  for (const MethodDecl* method : junit::testsInRunningOrder(*known.declaration, isReordered))
    if (const TestNode* node = known.find(method->name); node && (!knowsTask || (node->runningTasks & file.tasks) != 0))
      tests.push_back({node, junit::RowPattern::of(*method), junit::namesOwnRows(*method)});
  return tests;
}

bool fits(const ExpectedTest& test, const Row& row, const RowMatch& match, std::span<const ExpectedTest> all) {
  const auto hasPatternOfRow = [&](const ExpectedTest& it) { return it.pattern && it.pattern->matches(row.name); };
  if (match.kind == RowMatch::Kind::Test) return match.method == test.node->name();
  return test.namesOwnRows ? std::ranges::none_of(all, hasPatternOfRow) : hasPatternOfRow(test);
}

/// The test of each row, which is null for a row of a set-up method or a disabled test. Empty if the rows do not fit.
std::vector<const TestNode*> testsOfRows(std::span<const Row> rows, std::span<const RowMatch> matches,
                                         const KnownClass& known, std::span<const ExpectedTest> tests) {
  std::vector<const TestNode*> found(rows.size());
  size_t started = 0;
  for (size_t index = 0; index < rows.size(); ++index) {
    const Row& row = rows[index];
    const RowMatch& match = matches[index];
    if (match.known != &known) return {};
    const TestNode* named = match.kind == RowMatch::Kind::Test ? known.find(match.method) : nullptr;
    if (match.kind == RowMatch::Kind::Config || (named && !named->runs())) continue;
    const ExpectedTest* current = started > 0 ? &tests[started - 1] : nullptr;
    const bool continues = current && fits(*current, row, match, tests) &&
                           !(current->pattern && current->pattern->matchesFirstRow(row.name));
    if (!continues) {
      if (started == tests.size() || !fits(tests[started], row, match, tests)) return {};
      ++started;
    }
    found[index] = tests[started - 1].node;
  }
  if (started < tests.size()) return {};
  return found;
}

}  // namespace

void matchByRunningOrder(std::span<const Row> rows, std::span<RowMatch> matches, const ReportFile& file) {
  const auto unmatched = std::ranges::find(matches, RowMatch::Kind::Unmatched, &RowMatch::kind);
  if (!file.isOfGradle || unmatched == matches.end() || !unmatched->known || unmatched->known->isTestNg) return;
  const KnownClass& known = *unmatched->known;
  const std::vector<const TestNode*> tests = testsOfRows(rows, matches, known, expectedTestsOf(known, file));
  for (size_t index = 0; index < tests.size(); ++index) {
    if (!tests[index]) continue;
    matches[index].kind = RowMatch::Kind::Test;
    matches[index].method = tests[index]->name();
  }
}

}  // namespace afv::results
