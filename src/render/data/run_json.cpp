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

void writeFailures(JsonWriter& json, const TestOutcome& outcome) {
  const ProblemText* first = outcome.status == Status::Fail ? outcome.problem : nullptr;
  if (!first || outcome.contexts || (!first->nextOfKind() && first->label().empty())) return;
  json.key("failures").array([&] {
    for (const ProblemText* failure = first; failure; failure = failure->nextOfKind()) {
      json.object([&] {
        json.fieldUnlessEmpty("scenario", failure->label());
        json.field("message", failure->messageOrType());
        json.field("rows", failure->rows);
      });
    }
  });
}

void writeOutcome(JsonWriter& json, const TestOutcome& outcome) {
  json.field("status", statusName(outcome.status));
  if (outcome.durationMs) json.field("durationMs", *outcome.durationMs);
  json.field("invocations", outcome.invocations);
  if (outcome.invocations > 1) json.field("passedInvocations", outcome.passedInvocations);
  if (outcome.invocations > 1 && outcome.failedInvocations > 0)
    json.field("failedInvocations", outcome.failedInvocations);
  json.field("flaky", outcome.flaky);
  json.fieldUnlessEmpty(outcome.flaky ? "retryMessage" : "failureMessage", outcome.failureMessage());
  writeFailures(json, outcome);
  json.fieldUnlessEmpty(outcome.isBelowSkip ? "skippedBy" : "blockedBy", outcome.blockedBy.text());
  if (outcome.isFromOlderRun) json.field("fromOlderRun", true);
  if (outcome.origin->ageSeconds > 0) json.field("ageSeconds", outcome.origin->ageSeconds);
  if (outcome.isOlderThanSource) json.field("olderThanSource", true);
  if (!outcome.contexts) return;
  json.key("contexts").object([&] {
    for (const TestOutcome& part : *outcome.contexts)
      json.key(part.context().key).object([&] { writeOutcome(json, part); });
  });
}

bool isPlainPass(const TestOutcome& outcome) {
  return outcome.status == Status::Pass && outcome.invocations == 1 && !outcome.flaky && !outcome.isFromOlderRun &&
         !outcome.isOlderThanSource && !outcome.contexts;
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
  json.field("verdict", results::toString(summary.verdict));
  json.key("whyIncomplete").values(summary.whyIncomplete);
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

void writeRows(JsonWriter& json, const RowCounts& rows) {
  json.field("total", rows.total);
  json.field("failed", rows.failed);
  json.field("skipped", rows.skipped);
}

void writeError(JsonWriter& json, const RunGap& gap) {
  json.field("file", gap.file);
  json.field("type", gap.error->type());
  json.field("message", gap.error->message());
}

void writeContext(JsonWriter& json, const RunContext& context) {
  json.field("key", context.key);
  json.field("module", context.module);
  json.fieldUnlessEmpty("task", context.task);
  json.fieldUnlessEmpty("suite", context.suiteName);
  json.fieldUnlessEmpty("test", context.testName);
}

void writeMissing(JsonWriter& json, const MissingResult& missing) {
  json.field("id", missing.id.text());
  json.field("module", missing.module);
  json.fieldUnlessEmpty("test", missing.suiteTest);
}

}  // namespace

void writeRun(JsonWriter& json, const TestRunData& run, const Analysis& analysis,
              const std::function<void()>& betweenOutcomes) {
  json.object([&] {
    const results::RunSummary summary = results::summarise(run, analysis.scopes);
    json.key("summary").object([&] {
      writeRunSummary(json, summary);
      json.key("rows").object([&] { writeRows(json, summary.rows); });
    });
    json.key("errors").array(summary.errors, [&](const RunGap* gap) { json.object([&] { writeError(json, *gap); }); });
    json.key("contexts").array(run.contexts, [&](const RunContext* context) {
      json.object([&] { writeContext(json, *context); });
    });
    writeOutcomes(json, "outcomes", run.outcomes, betweenOutcomes);
    writeOutcomes(json, "setupFailures", run.setupFailures, betweenOutcomes);
    writeOutcomes(json, "flakySetUps", run.flakySetUps, betweenOutcomes);
    writeOutcomes(json, "neverStarted", run.neverStarted, betweenOutcomes);
    json.key("missing").array(run.missing,
                              [&](const MissingResult& missing) { json.object([&] { writeMissing(json, missing); }); });
    json.field("unmatchedRows", run.unmatchedRows());
    writeOutcomes(json, "unmatchedFailures", run.unmatchedFailures, betweenOutcomes);
    json.key("reports").values(run.reportFiles);
  });
}

}  // namespace afv::render
