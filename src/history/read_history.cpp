// Adds each run to the counts of its tests, and then lets go of it.

#include "history/read_history.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <limits>
#include <memory>
#include <set>
#include <tuple>
#include <utility>

#include "history/attempts.hpp"
#include "history/run_order.hpp"
#include "history/slowdowns.hpp"
#include "results/explain/outcome_text.hpp"
#include "results/join/outcomes.hpp"
#include "support/hash_map.hpp"
#include "support/parallel.hpp"
#include "support/paths.hpp"
#include "support/text.hpp"

namespace afv::history {
namespace {

/// A workspace that is not cleaned keeps the report of a class that has stopped running, and each artifact has it.
class LeftOverReports {
 public:
  /// The paths of those that are older than the rest of their run, and that the run before had too.
  HashSet<std::string_view> findIn(std::span<const results::FileResults> files) {
    HashSet<std::string_view> paths;
    const std::set<Identity> before = std::exchange(lastSeen_, {});
    for (const results::FileResults& report : files) {
      const Identity& identity = *lastSeen_
                                      .emplace(report.file.path, report.file.facts.size, report.facts.durationMs,
                                               report.facts.start ? report.facts.start->milliseconds : 0)
                                      .first;
      if (report.isFromOlderRun && before.contains(identity)) paths.insert(report.file.path);
    }
    return paths;
  }

 private:
  using Identity = std::tuple<std::string, uint64_t, int64_t, int64_t>;
  std::set<Identity> lastSeen_;
};

std::string firstLineOf(std::string_view message) {
  constexpr size_t longest = 300;
  message = trim(message);
  message = message.substr(0, message.find('\n'));
  const size_t end = bytesOfUtf16Units(message, longest);
  return std::string(message.substr(0, end)) + (end < message.size() ? "…" : "");
}

void addResult(TestHistory& test, RunIndex run, const FinalResult& result) {
  const StepState state = result.state;
  const bool hasPassed = state == StepState::Passed || state == StepState::Flaky;
  const bool hasPassedBefore = test.count(StepState::Passed) + test.count(StepState::Flaky) > 0;
  if (!test.part && state == StepState::Failed && !test.failingSince) {
    test.failingSince = run;
    test.flips += hasPassedBefore ? 1 : 0;
  } else if (hasPassed && test.failingSince) {
    test.failingSince.reset();
    ++test.flips;
  }
  if (state == StepState::Failed) test.lastFailedRun = run;
  if (state == StepState::Failed || state == StepState::Flaky)
    test.lastMessage = firstLineOf(result.worst->failureMessage());
  ++test.runs.at(static_cast<size_t>(state));

  for (RunIndex missed = test.lastRun + 1; missed < run && missed <= test.lastRun + stripLength; ++missed)
    test.strip.at(missed % stripLength) = {};
  // Only the failed calls of a set-up method have times, and a skip has none worth showing.
  const bool hasTime = !test.part && (hasPassed || state == StepState::Failed);
  const int64_t durationMs = std::min<int64_t>(hasTime ? result.durationMs : -1, std::numeric_limits<int32_t>::max());
  test.strip.at(run % stripLength) = {state, static_cast<int32_t>(durationMs)};
  test.lastRun = run;
}

/// The tests must be sorted.
void markSharedNames(std::deque<TestHistory>& tests) {
  for (size_t next = 1; next < tests.size(); ++next)
    if (tests[next].id == tests[next - 1].id && tests[next].module != tests[next - 1].module)
      tests[next].isInSeveralModules = tests[next - 1].isInSeveralModules = true;
  const auto classOf = [](const TestHistory& test) { return StepIdView(test.id).className(); };
  HashMap<std::string_view, std::set<std::string_view>> classesByName;
  for (const TestHistory& test : tests) classesByName[withoutPackage(classOf(test))].insert(classOf(test));
  for (TestHistory& test : tests) test.needsPackage = classesByName[withoutPackage(classOf(test))].size() > 1;
}

class HistoryBuilder {
 public:
  HistoryBuilder(const std::filesystem::path& root, std::span<const Module> modules, History& history)
      : root_(root), modules_(modules), history_(history) {}

  void addRun(const RunFolder& folder, const TestRunData& run, std::span<const results::FileResults> files) {
    addWarnings(folder, run);
    if (run.reportFiles.empty()) {
      noteNoRun(history_.diagnostics, folder.name, "contains no results");
      return;
    }
    leftOverPaths_ = leftOverReports_.findIn(files);
    history_.runs.push_back({.name = folder.name, .hasGaps = !run.gaps.empty()});
    const Attempts attempts(run, modules_);
    for (const Outcomes* setUps : {&run.setupFailures, &run.flakySetUps})
      for (const TestOutcome& failure : *setUps) add(failure, attempts.ofSetUp(failure), true);
    for (const Outcomes* tests : {&run.outcomes, &run.unmatchedFailures, &run.neverStarted})
      for (const TestOutcome& outcome : *tests) add(outcome, attempts.ofTest(outcome), false);
    for (const TestOutcome* blocked : std::exchange(blocked_, {})) blame(*blocked, run);
    slowdowns_.endRun();
  }

  void finish() {
    std::deque<TestHistory>& tests = history_.tests;
    const std::vector<std::optional<Slowdown>> slowdowns = slowdowns_.findSlowdowns();
    for (size_t number = 0; number < slowdowns.size(); ++number) tests[number].slowdown = slowdowns[number];
    history_.commonSlowdownPercent = slowdowns_.findCommonSlowdown();
    std::ranges::sort(tests, {}, &TestHistory::key);
    markSharedNames(tests);
  }

 private:
  using Key = TestHistory::Key;

  struct HashOfKey {
    size_t operator()(const Key& key) const {
      return Hash<StepIdView>()(key.id) ^ Hash<std::string_view>()(key.module);
    }
  };

  RunIndex currentRun() const { return static_cast<RunIndex>(history_.runs.size() - 1); }

  size_t numberOf(const TestOutcome& outcome, bool isSetUp) {
    // Most runs have the same tests in the same order, which spares the table a look-up.
    if (nextNumber_ < history_.tests.size() &&
        history_.tests[nextNumber_].key() == Key{outcome.id, outcome.module, isSetUp})
      return nextNumber_;
    if (const auto found = numbers_.find({outcome.id, outcome.module, isSetUp}); found != numbers_.end())
      return found->second;
    const TestHistory& test =
        history_.tests.emplace_back(TestHistory{.id = std::string(outcome.id.text()),
                                                .module = std::string(outcome.module),
                                                .isInSeveralModules = outcome.isInSeveralModules,
                                                .part = isSetUp ? std::optional(outcome.part) : std::nullopt,
                                                .firstRun = currentRun()});
    return numbers_[test.key()] = history_.tests.size() - 1;
  }

  void add(const TestOutcome& outcome, const FinalResult& result, bool isSetUp) {
    if (!result.worst || leftOverPaths_.contains(result.worst->origin->path)) return;
    const size_t number = numberOf(outcome, isSetUp);
    nextNumber_ = number + 1;
    TestHistory& test = history_.tests[number];
    // A method can be in two of a run's lists, each for other contexts. The first list is the one that says more.
    if (test.lastRun == currentRun() && test.runCount() > 0) return;
    addResult(test, currentRun(), result);
    Run& run = history_.runs.back();
    if (isSetUp) {
      if (outcome.status == Status::Fail) test.part = outcome.part;
      run.setUpFailures += result.state == StepState::Failed ? 1 : 0;
      return;
    }
    ++run.tests.at(static_cast<size_t>(result.state));
    if (result.state == StepState::Blocked) blocked_.push_back(result.worst);
    if (result.state == StepState::Passed && result.calls > 0)
      slowdowns_.add(number, static_cast<double>(result.durationMs) / result.calls);
  }

  void blame(const TestOutcome& blocked, const TestRunData& run) {
    const bool isSetUp = results::findOutcome(run.setupFailures, blocked.module, blocked.blockedBy) != nullptr;
    if (const auto cause = numbers_.find({blocked.blockedBy, blocked.module, isSetUp}); cause != numbers_.end())
      ++history_.tests[cause->second].tookDown;
  }

  void addWarnings(const RunFolder& folder, const TestRunData& run) {
    constexpr size_t mostOfRun = 5;
    size_t count = 0;
    for (Diagnostic warning : run.diagnostics) {
      if (warning.code == "no-reports" || ++count > mostOfRun) continue;
      warning.message = fmt::format("in the run \"{}\", {}", folder.name, warning.message);
      warning.file = validUtf8(relativePath(folder.realPath / toNativePath(warning.file), root_));
      history_.diagnostics.push_back(std::move(warning));
    }
    if (count > mostOfRun)
      history_.diagnostics.back().message +=
          fmt::format("; the run has {}", counted(count - mostOfRun, "more warning"));
  }

  const std::filesystem::path& root_;
  std::span<const Module> modules_;
  History& history_;
  tsl::robin_map<Key, size_t, HashOfKey> numbers_;  ///< Indices into History::tests, until those are sorted.
  size_t nextNumber_ = 0;
  SlowdownFinder slowdowns_;
  LeftOverReports leftOverReports_;
  HashSet<std::string_view> leftOverPaths_;  ///< Of the current run, as is the next.
  std::vector<const TestOutcome*> blocked_;
};

}  // namespace

History readHistory(std::span<const std::string> folders, const std::filesystem::path& root, const Analysis& analysis) {
  History history;
  std::vector<RunFolder> runs = findRunFolders(folders, history.diagnostics);
  history.order = putInOrder(runs, history.diagnostics);
  HistoryBuilder builder(root, analysis.modules, history);
  const results::SourceIndex index(analysis);
  // One large report keeps only one core busy. Reading more runs at a time would take too much memory.
  const size_t mostAtOnce = std::min<size_t>(workerCount(), 4);
  for (size_t first = 0; first < runs.size(); first += mostAtOnce) {
    const std::span batch = std::span(runs).subspan(first, std::min(mostAtOnce, runs.size() - first));
    std::vector<std::shared_ptr<results::RunText>> texts(batch.size());
    std::vector<TestRunData> read(batch.size());
    parallelFor(batch.size(), [&](size_t run) {
      texts[run] = std::make_shared<results::RunText>();
      read[run] = results::readRun({.root = batch[run].realPath, .globs = {reportsOfRun}, .isArchived = true}, index,
                                   texts[run]);
    });
    for (size_t run = 0; run < batch.size(); ++run) builder.addRun(batch[run], read[run], texts[run]->files);
  }
  builder.finish();
  return history;
}

}  // namespace afv::history
