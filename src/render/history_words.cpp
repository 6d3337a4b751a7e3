// Words the figures of a history of runs.

#include "render/history_words.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "history/slowdowns.hpp"
#include "render/plain_text.hpp"
#include "results/explain/outcome_text.hpp"
#include "support/text.hpp"

namespace afv::render {
namespace {

using history::History;
using history::TestHistory;
using results::StepState;

/// A bare number would not read as a name.
std::string nameOfRun(const History& history, history::RunIndex run) {
  const std::string& name = history.runs[run].name;
  return name.find_first_not_of("0123456789") == std::string::npos ? "run " + name : name;
}

std::string runsWithState(const TestHistory& test, StepState state) {
  const uint32_t count = test.count(state);
  if (count == 0) return {};
  // It is not known how often set-up passed.
  if (test.part) return fmt::format("{} in {}", toString(state), counted(count, "run"));
  return fmt::format("{}{} in {} of {}", state == StepState::Blocked ? "was " : "", toString(state), count,
                     counted(test.runCount(), "run"));
}

std::string failuresFigure(const TestHistory& test, const History& /*history*/) {
  return runsWithState(test, StepState::Failed);
}

std::string flipsFigure(const TestHistory& test, const History& /*history*/) {
  std::vector<std::string> parts;
  if (test.flips > 0) parts.push_back(counted(test.flips, "flip"));
  if (const uint32_t flaky = test.count(StepState::Flaky); flaky > 0)
    parts.push_back(fmt::format("passed on a retry in {}", counted(flaky, "run")));
  return join(parts, ", ");
}

std::string tookDownFigure(const TestHistory& test, const History& /*history*/) {
  if (test.tookDown == 0) return {};
  // What it blocked in a first attempt stays blocked if only the test itself is run again, and passes.
  const uint32_t failures = test.count(StepState::Failed);
  return fmt::format("blocked {}{}", counted(test.tookDown, "test"),
                     failures == 0 ? "" : " in " + counted(failures, "failure"));
}

std::string slowdownFigure(const TestHistory& test, const History& history) {
  if (!test.slowdown) return {};
  const auto& [beforeMs, afterMs, lastFast, firstSlow] = *test.slowdown;
  const std::string when = lastFast + 1 == firstSlow ? "in " + nameOfRun(history, firstSlow)
                                                     : fmt::format("between {} and {}", nameOfRun(history, lastFast),
                                                                   nameOfRun(history, firstSlow));
  return fmt::format("slowed from {} to {} {}", results::formatDuration(beforeMs), results::formatDuration(afterMs),
                     when);
}

std::string_view sentenceOnOrder(history::RunOrder order) {
  if (order == history::RunOrder::ReportTimes) return "The runs are ordered by the times in their reports.";
  if (order == history::RunOrder::FolderNumbers) return "The runs are ordered by the numbers in their names.";
  return "Neither the reports nor the names tell the order of the runs, so the first one named is taken as the oldest.";
}

}  // namespace

std::vector<HistorySection> sectionsOf(const History& history) {
  history::Rankings rankings = history::rankingsOf(history);
  std::vector<HistorySection> sections = {
      {"Most failures", std::move(rankings.byFailures), failuresFigure, true},
      {"Most flips between pass and fail", std::move(rankings.byFlips), flipsFigure},
      {"Most other tests blocked", std::move(rankings.byTookDown), tookDownFigure},
      {"Slower than before", std::move(rankings.bySlowdown), slowdownFigure}};
  std::erase_if(sections, [](const HistorySection& section) { return section.tests.empty(); });
  return sections;
}

std::string headlineOf(const History& history) {
  const std::vector<history::Run>& runs = history.runs;
  if (runs.empty()) return "no runs";
  const auto failed = std::ranges::count_if(runs, &history::Run::hasFailures);
  if (runs.size() == 1)
    return fmt::format("1 run, {}, which had {}failures", runs.front().name, failed == 0 ? "no " : "");
  return fmt::format("{}, from {} to {}, of which {} had failures", counted(runs.size(), "run"), runs.front().name,
                     runs.back().name, failed == 0 ? "none" : std::to_string(failed));
}

std::vector<std::string> notesOn(const History& history) {
  constexpr size_t mostNamed = 5;
  std::vector<std::string> notes;
  if (history.runs.empty()) return notes;
  if (history.commonSlowdownPercent)
    notes.push_back(
        fmt::format("Most tests have slowed together, by about {}%. A test is listed only if it has slowed by more.",
                    *history.commonSlowdownPercent));
  std::vector<std::string_view> withGaps;
  for (const history::Run& run : history.runs)
    if (run.hasGaps) withGaps.push_back(run.name);
  if (!withGaps.empty())
    notes.push_back(
        fmt::format("Results may be missing from {}: a report could not be read, or the tests were stopped.",
                    listSome(withGaps, mostNamed, std::identity())));
  if (history.runs.size() == 1)
    notes.emplace_back("Each named folder is one run. For the folders inside one, write FOLDER/*.");
  else
    notes.emplace_back(sentenceOnOrder(history.order));
  if (history.runs.size() < history::fewestTimedRuns)
    notes.push_back(fmt::format("It takes {} runs to tell that a test has slowed.", history::fewestTimedRuns));
  else if (std::ranges::none_of(history.tests, [](const TestHistory& test) { return test.slowdown.has_value(); }))
    notes.emplace_back("No single test has clearly slowed.");
  return notes;
}

std::string nameOf(const TestHistory& test) {
  if (test.needsPackage) return test.fullName();
  return results::shortNameOf(
      {.id = StepIdView(test.id), .module = test.module, .isInSeveralModules = test.isInSeveralModules});
}

std::vector<std::string> remarksOn(const TestHistory& test, const History& history) {
  std::vector<std::string> remarks;
  if (test.part) remarks.emplace_back(results::toString(*test.part));
  if (!test.part && test.lastRun + 1 < history.runs.size())
    remarks.push_back("no result after " + nameOfRun(history, test.lastRun));
  else if (test.failingSince)
    remarks.push_back("failing since " + nameOfRun(history, *test.failingSince));
  else if (test.lastFailedRun)
    remarks.push_back("last failed in " + nameOfRun(history, *test.lastFailedRun));
  return remarks;
}

std::vector<std::string> factsAbout(const TestHistory& test, const History& history) {
  std::vector<std::string> facts = {failuresFigure(test, history),           runsWithState(test, StepState::Blocked),
                                    runsWithState(test, StepState::Skipped), flipsFigure(test, history),
                                    tookDownFigure(test, history),           slowdownFigure(test, history)};
  if (test.count(StepState::Passed) == test.runCount()) facts.front() = runsWithState(test, StepState::Passed);
  // A card says by itself that it is set-up.
  const std::vector<std::string> remarks = remarksOn(test, history);
  facts.insert(facts.end(), remarks.begin() + (test.part ? 1 : 0), remarks.end());
  std::erase(facts, "");
  return facts;
}

std::vector<StripCell> stripOf(const TestHistory& test, const History& history) {
  std::vector<StripCell> cells;
  for (history::RunIndex run = history.firstRunOfStrips(); run < history.runs.size(); ++run) {
    const auto [state, durationMs] = test.resultIn(run);
    const std::string_view withoutResult = test.part ? "no failure" : "no result";
    cells.push_back({displayStateOf(state), state == StepState::NotRun ? withoutResult : toString(state),
                     durationMs < 0 ? "" : results::formatDuration(durationMs)});
  }
  return cells;
}

std::string stripLegend() {
  std::string legend = "Oldest first: ";
  for (const DisplayState state :
       {DisplayState::Passed, DisplayState::Failed, DisplayState::Flaky, DisplayState::Blocked, DisplayState::Skipped})
    legend += fmt::format("{} {}, ", lookOf(state).mark, lookOf(state).word);
  return legend + fmt::format("{} no result.", lookOf(DisplayState::NotRun).mark);
}

}  // namespace afv::render
