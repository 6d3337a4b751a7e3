// Finds a test in the history, and ranks the tests.

#include "history/history.hpp"

#include <algorithm>
#include <functional>
#include <numeric>
#include <utility>

namespace afv::history {
namespace {

/// Of two with the same score, the one that failed later comes first.
Ranking rankBy(const History& history, const auto& scoreOf) {
  Ranking ranking;
  for (const TestHistory& test : history.tests)
    if (scoreOf(test) > 0) ranking.push_back(&test);
  std::ranges::stable_sort(ranking, std::greater<>(),
                           [&](const TestHistory* test) { return std::pair(scoreOf(*test), test->lastFailedRun); });
  return ranking;
}

}  // namespace

uint32_t TestHistory::runCount() const { return std::reduce(runs.begin(), runs.end()); }

RunIndex History::firstRunOfStrips() const {
  return std::max(static_cast<RunIndex>(runs.size()), stripLength) - stripLength;
}

const TestHistory* History::find(std::string_view module, StepIdView id, bool isSetUp) const {
  const TestHistory::Key key{id, module, isSetUp};
  const auto found = std::ranges::lower_bound(tests, key, {}, &TestHistory::key);
  return found != tests.end() && found->key() == key ? &*found : nullptr;
}

Rankings rankingsOf(const History& history) {
  return {.byFailures = rankBy(history, [](const TestHistory& test) { return test.count(StepState::Failed); }),
          .byFlips = rankBy(history, [](const TestHistory& test) { return test.flips + test.count(StepState::Flaky); }),
          .byTookDown = rankBy(history, [](const TestHistory& test) { return test.tookDown; }),
          .bySlowdown = rankBy(history, [](const TestHistory& test) {
            return test.slowdown ? test.slowdown->afterMs - test.slowdown->beforeMs : 0;
          })};
}

}  // namespace afv::history
