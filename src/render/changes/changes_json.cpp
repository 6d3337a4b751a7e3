// Writes a comparison as JSON. Tests and edges go by id, so that they are the difference of what `show` gives.

#include "render/changes/changes_json.hpp"

#include <set>
#include <utility>

#include "diagnostics/merge.hpp"
#include "render/data/json.hpp"
#include "support/containers.hpp"
#include "support/json_writer.hpp"
#include "support/text.hpp"

namespace afv::render {
namespace {

using changes::Comparison;
using changes::Step;

/// The id that it has on the later side, or on the earlier one.
StepIdView idOf(const Step& step, bool isLater) { return (isLater ? step.after : step.before)->id; }

void writeIds(JsonWriter& json, std::string_view key, const std::set<StepIdView>& ids) {
  json.key(key).array(ids, [&](StepIdView id) { json.value(id.text()); });
}

void writePairs(JsonWriter& json, std::string_view key, std::vector<std::pair<StepIdView, StepIdView>> pairs) {
  sortWithoutRepeats(pairs);
  json.key(key).array(pairs, [&](const auto& pair) {
    json.object([&] {
      json.field("from", pair.first.text());
      json.field("to", pair.second.text());
    });
  });
}

std::set<StepIdView> testsOnlyOfSide(const Comparison& comparison, bool isLater) {
  std::set<StepIdView> ids;
  for (const std::vector<Step>* steps : {isLater ? &comparison.added : &comparison.removed, &comparison.renamed})
    for (const Step& step : *steps) ids.insert(idOf(step, isLater));
  return ids;
}

std::set<StepIdView> testsWithTrend(const Comparison& comparison, changes::RunningChange::Trend trend) {
  std::set<StepIdView> ids;
  for (const changes::RunningChange& change : comparison.running)
    if (change.trend == trend && change.step.isKeptTest()) ids.insert(change.step.after->id);
  return ids;
}

std::set<StepIdView> movedTests(const Comparison& comparison, bool areCertain) {
  std::set<StepIdView> ids;
  for (const changes::Move& move : comparison.moves)
    if (move.isCertain == areCertain && move.step.isKeptTest()) ids.insert(move.step.after->id);
  return ids;
}

std::vector<std::pair<StepIdView, StepIdView>> edgesOf(const Comparison& comparison, bool areAdded, bool areHidden) {
  std::vector<std::pair<StepIdView, StepIdView>> edges;
  for (const changes::LinkChange& link : comparison.linksById)
    if (link.isAdded == areAdded && (link.cause == changes::LinkChange::Cause::Field) == areHidden)
      for (const Step& from : link.prerequisites)
        for (const Step& to : link.dependents) edges.emplace_back(idOf(from, areAdded), idOf(to, areAdded));
  return edges;
}

void writeRunningChange(JsonWriter& json, const changes::RunningChange& change) {
  json.object([&] {
    json.field("id", change.step.after->id.text());
    json.key("left").values(change.left);
    json.key("entered").values(change.entered);
    json.fieldUnlessEmpty("whyNotRun", whyItNeverRuns(*change.step.after));
  });
}

void writeSetUp(JsonWriter& json, std::string_view key, const Comparison& comparison, bool isAdded) {
  json.key(key).array(comparison.setUp, [&](const changes::SetUpChange& change) {
    if (change.isAdded != isAdded) return;
    json.object([&] {
      json.field("id", idOf(change.step, isAdded).text());
      json.field("config", toString(change.role->kind));
    });
  });
}

void writeDetails(JsonWriter& json, const Comparison& comparison) {
  std::vector<std::pair<StepIdView, StepIdView>> renamed;
  renamed.reserve(comparison.renamed.size());
  for (const Step& step : comparison.renamed) renamed.emplace_back(step.before->id, step.after->id);
  writePairs(json, "renamed", std::move(renamed));
  json.key("addedButNotRun").array(comparison.added, [&](const Step& step) {
    const std::string why = whyItNeverRuns(*step.after);
    if (why.empty()) return;
    json.object([&] {
      json.field("id", step.after->id.text());
      json.field("why", why);
    });
  });
  json.key("runChanges").array(comparison.running, [&](const auto& change) { writeRunningChange(json, change); });
  writePairs(json, "addedHiddenEdges", edgesOf(comparison, true, true));
  writePairs(json, "removedHiddenEdges", edgesOf(comparison, false, true));
  writeIds(json, "probablyReordered", movedTests(comparison, false));
  const auto writeId = [&](const Step& step) { json.value(step.after->id.text()); };
  json.key("changedAlwaysRun").array(comparison.switchedAlwaysRun, writeId);
  json.key("changedOverloads").array(comparison.changedOverloads, writeId);
  writeSetUp(json, "addedSetUp", comparison, true);
  writeSetUp(json, "removedSetUp", comparison, false);
  json.key("reorderedSetUp").array(comparison.moves, [&](const changes::Move& move) {
    if (!move.step.isKeptTest()) json.value(move.step.after->id.text());
  });
  json.key("suiteChanges").values(comparison.ofRuns);
  json.key("notes").values(comparison.notes);
}

}  // namespace

std::string changesJson(const ChangeReport& report) {
  using Trend = changes::RunningChange::Trend;
  const Comparison& comparison = report.comparison;
  std::vector<Diagnostic> findings = comparison.findings;
  if (!report.wantsAll) foldByCause(findings);
  std::string text;
  JsonWriter json(text);
  json.object([&] {
    json.field("schemaVersion", 1);
    json.field("hasChanges", changes::hasChanges(comparison));
    json.field("summary", summaryOf(report));
    writeIds(json, "added", testsOnlyOfSide(comparison, true));
    writeIds(json, "removed", testsOnlyOfSide(comparison, false));
    writeIds(json, "startedRunning", testsWithTrend(comparison, Trend::Starts));
    writeIds(json, "stoppedRunning", testsWithTrend(comparison, Trend::Stops));
    writePairs(json, "addedEdges", edgesOf(comparison, true, false));
    writePairs(json, "removedEdges", edgesOf(comparison, false, false));
    writeIds(json, "reordered", movedTests(comparison, true));
    json.key("diagnostics").array(findings, [&](const Diagnostic& finding) { writeDiagnostic(json, finding); });
    writeDetails(json, comparison);
  });
  return validUtf8(text) + '\n';
}

}  // namespace afv::render
