// Writes a history of runs as JSON, as docs/history.md describes it.

#include "render/data/history_json.hpp"

#include <array>

#include "render/step_summary.hpp"

namespace afv::render {
namespace {

using history::History;
using history::TestHistory;
using results::StepState;

/// Of a run or of a test.
void writeStateCounts(JsonWriter& json, const auto& counts) {
  for (const StepState state :
       {StepState::Failed, StepState::Blocked, StepState::Skipped, StepState::Flaky, StepState::Passed})
    json.field(toString(state), counts.count(state));
}

void writeTestHistory(JsonWriter& json, const TestHistory& test, const History& history) {
  const auto writeRunName = [&](std::string_view key, std::optional<history::RunIndex> run) {
    if (run) json.field(key, history.runs[*run].name);
  };
  json.field("runs", test.runCount());
  writeStateCounts(json, test);
  json.field("flips", test.flips);
  json.field("tookDown", test.tookDown);
  writeRunName("firstRun", test.firstRun);
  writeRunName("lastRun", test.lastRun);
  writeRunName("lastFailedRun", test.lastFailedRun);
  writeRunName("failingSince", test.failingSince);
  json.fieldUnlessEmpty("lastMessage", test.lastMessage);
  if (const std::optional<history::Slowdown>& slowdown = test.slowdown)
    json.key("slowdown").object([&] {
      json.field("beforeMs", slowdown->beforeMs);
      json.field("afterMs", slowdown->afterMs);
      writeRunName("lastFastRun", slowdown->lastFast);
      writeRunName("firstSlowRun", slowdown->firstSlow);
    });
  json.key("lastStates").array([&] {
    for (history::RunIndex run = history.firstRunOfStrips(); run < history.runs.size(); ++run)
      json.value(lookOf(displayStateOf(test.resultIn(run).state)).key);
  });
}

}  // namespace

void writeHistory(JsonWriter& json, const History& history, const std::function<void()>& betweenTests) {
  // In the order of RunOrder.
  constexpr auto orderNames = std::to_array<std::string_view>({"reportTimes", "folderNumbers", "asNamed"});
  const auto writeTests = [&](std::string_view key, bool areSetUps) {
    json.key(key).object([&] {
      for (const TestHistory& test : history.tests) {
        if (test.part.has_value() != areSetUps) continue;
        json.key(test.fullName()).object([&] { writeTestHistory(json, test, history); });
        betweenTests();
      }
    });
  };
  const auto writeRanking = [&](std::string_view key, const history::Ranking& ranking) {
    json.key(key).array(ranking, [&](const TestHistory* test) { json.value(test->fullName()); });
  };
  json.object([&] {
    json.field("orderedBy", orderNames.at(static_cast<size_t>(history.order)));
    json.key("runs").array(history.runs, [&](const history::Run& run) {
      json.object([&] {
        json.field("name", run.name);
        writeStateCounts(json, run);
        json.field("setupFailures", run.setUpFailures);
        if (run.hasGaps) json.field("mayLackResults", true);
      });
    });
    const history::Rankings rankings = history::rankingsOf(history);
    writeRanking("byFailures", rankings.byFailures);
    writeRanking("byFlips", rankings.byFlips);
    writeRanking("byTookDown", rankings.byTookDown);
    writeRanking("bySlowdown", rankings.bySlowdown);
    if (history.commonSlowdownPercent) json.field("commonSlowdownPercent", *history.commonSlowdownPercent);
    writeTests("tests", false);
    writeTests("setUps", true);
  });
}

}  // namespace afv::render
