// Writes the last run as the JSON of docs/results.md.

#include "render/data/run_json.hpp"

#include <string>

#include "results/explain/overlay.hpp"
#include "support/hash_map.hpp"

namespace afv::render {
namespace {

std::string_view statusName(Status status) {
  if (status == Status::Pass) return "pass";
  return status == Status::Fail ? "fail" : "skip";
}

void writeOutcome(JsonWriter& json, const TestOutcome& outcome) {
  json.field("status", statusName(outcome.status));
  if (outcome.durationMs) json.field("durationMs", *outcome.durationMs);
  json.field("invocations", outcome.invocations);
  if (outcome.invocations > 1) json.field("passedInvocations", outcome.passedInvocations);
  json.field("flaky", outcome.flaky);
  json.fieldUnlessEmpty(outcome.flaky ? "retryMessage" : "failureMessage", outcome.failureMessage());
  json.fieldUnlessEmpty("blockedBy", outcome.blockedBy.text());
  if (outcome.isFromOlderRun) json.field("fromOlderRun", true);
  if (outcome.ageSeconds > 0) json.field("ageSeconds", outcome.ageSeconds);
  if (outcome.isOlderThanSource) json.field("olderThanSource", true);
}

bool isPlainPass(const TestOutcome& outcome) {
  return outcome.status == Status::Pass && outcome.invocations == 1 && !outcome.flaky && !outcome.isFromOlderRun &&
         !outcome.isOlderThanSource;
}

void writeOutcomes(JsonWriter& json, std::string_view name, const Outcomes& outcomes,
                   const std::function<void()>& betweenOutcomes) {
  constexpr size_t mostRemembered = 10'000;
  // Most outcomes of a large run differ only in their duration, and copying is much faster than writing.
  HashMap<int64_t, std::string> plainPasses;
  json.key(name).object([&] {
    for (const TestOutcome& outcome : outcomes) {
      if (betweenOutcomes) betweenOutcomes();
      if (outcome.isInSeveralModules)
        json.key(std::string(outcome.module) + ':' + std::string(outcome.id.text()));
      else
        json.key(outcome.id.text());
      if (!isPlainPass(outcome) || plainPasses.size() == mostRemembered) {
        json.object([&] { writeOutcome(json, outcome); });
        continue;
      }
      std::string& written = plainPasses[outcome.durationMs.value_or(-1)];
      if (written.empty()) {
        JsonWriter once(written);
        once.object([&] { writeOutcome(once, outcome); });
      }
      json.raw(written);
    }
  });
}

void writeRunSummary(JsonWriter& json, const results::RunSummary& summary) {
  json.field("green", summary.isGreen());
  json.field("failed", summary.failed);
  json.field("blocked", summary.blocked);
  json.field("skipped", summary.skipped);
  json.field("flaky", summary.flaky);
  json.field("passed", summary.passed);
  json.field("notRun", summary.notRun);
  json.field("outOfDate", summary.outOfDate);
  json.field("durationMs", summary.durationMs);
}

}  // namespace

void writeRun(JsonWriter& json, const TestRunData& run, const Analysis& analysis,
              const std::function<void()>& betweenOutcomes) {
  json.object([&] {
    json.key("summary").object([&] { writeRunSummary(json, results::summarise(run, analysis.scopes)); });
    writeOutcomes(json, "outcomes", run.outcomes, betweenOutcomes);
    writeOutcomes(json, "setupFailures", run.setupFailures, betweenOutcomes);
    json.field("unmatchedRows", run.unmatchedRows);
    writeOutcomes(json, "unmatchedFailures", run.unmatchedFailures, betweenOutcomes);
    json.key("reports").values(run.reportFiles);
  });
}

}  // namespace afv::render
