// Writes the verdicts, the results of cards in each context, and the failures that have no card.

#include "render/panel/panel_results.hpp"

#include <algorithm>
#include <array>
#include <set>

#include "render/local_paths.hpp"
#include "results/explain/outcome_text.hpp"
#include "results/explain/overlay.hpp"
#include "results/explain/slowest_chain.hpp"
#include "results/parse/report.hpp"

namespace afv::render {
namespace {

/// The keys of the contexts in which a test of the flow ran, where the flow shows more than one.
std::vector<std::string_view> contextKeysOfFlow(const TestRunData& run, const graph::Flow& flow) {
  std::set<std::pair<uint32_t, std::string_view>> contexts;
  for (const NodeIndex test : graph::ownTestsOf(flow))
    if (const TestOutcome* outcome = results::outcomeOf(run, *flow.scope, flow.scope->nodes[test]))
      for (const TestOutcome& part : outcome->byContext())
        if (part.context().sharesTests) contexts.emplace(part.context().number, part.context().key);
  std::vector<std::string_view> keys;
  keys.reserve(contexts.size());
  for (const auto& [number, key] : contexts) keys.push_back(key);
  return keys;
}

}  // namespace

void PanelResults::writeContextSummaries(const std::vector<std::string_view>& keys, const auto& summaryIn) {
  listUnlessEmpty(json_, "contexts", keys, [&](std::string_view key) {
    json_.object([&] {
      json_.field("context", key);
      writeSummary(summaryIn(key));
    });
  });
}

void PanelResults::writeRun(std::span<const graph::Flow> flows) {
  if (!view_.run) return;
  const TestRunData& run = *view_.run;
  const results::RunSummary summary = results::summarise(run, view_.analysis.scopes);
  json_.key("run").object([&] {
    writeSummary(summary);
    json_.fieldUnlessEmpty("rows", results::describeRows(summary));
    writeContextSummaries(results::contextKeysOf(run),
                          [&](std::string_view key) { return results::summarise(run, view_.analysis.scopes, key); });
    writeCauses(results::failuresOutside(run, flows));
    listUnlessEmpty(json_, "errors", summary.errors, [&](const RunGap* gap) {
      json_.object([&] { writeProblem(*gap->error, tables_.pathOf(gap->file)); });
    });
  });
}

void PanelResults::writeFlowRun(const graph::Flow& flow, const Diagram& diagram) {
  if (!view_.run) return;
  const TestRunData& run = *view_.run;
  json_.key("run").object([&] {
    writeSummary(results::summariseFlow(run, flow));
    writeContextSummaries(contextKeysOfFlow(run, flow),
                          [&](std::string_view key) { return results::summariseFlow(run, flow, key); });
    writeCauses(results::failuresWithoutStep(run, flow));
  });
  if (diagram.arrows.empty()) return;
  const std::vector<NodeIndex> chain = results::slowestChain(run, flow);
  if (chain.size() < 2) return;
  HashMap<NodeIndex, uint32_t> cardOfNode;
  for (uint32_t step = 0; step < flow.steps.size(); ++step)
    cardOfNode[flow.steps[step].node] = diagram.firstStep + step;
  json_.key("slowestChain").array(chain, [&](NodeIndex node) { json_.value(cardOfNode.at(node)); });
}

void PanelResults::writeResult(const StepSummary& summary, const graph::Flow& flow, bool isConfiguration) {
  if (!summary.outcome) return;
  json_.key("result").object([&] {
    writeResultFields(summary);
    const TestOutcome& outcome = *summary.outcome;
    if (!outcome.contexts && outcome.context().sharesTests) json_.field("context", outcome.context().key);
    if (!outcome.contexts) return;
    json_.key("contexts").array(*outcome.contexts, [&](const TestOutcome& part) {
      const StepSummary inContext = summariseResult(flow, part, isConfiguration);
      json_.object([&] {
        json_.field("context", part.context().key);
        json_.field("status", tables_.numberOfStatus(inContext.state, inContext.word));
        writeResultFields(inContext);
      });
    });
  });
}

void PanelResults::writeSummary(const results::RunSummary& summary) {
  const auto writeCount = [&](DisplayState state, uint32_t count) {
    if (count > 0) json_.values(std::array{tables_.numberOfStatus(state, lookOf(state).word), count});
  };
  const DisplayState verdict = stateOfRun(summary);
  const bool hasResults = summary.isRed() || summary.skipped + summary.flaky + summary.passed > 0;
  const bool isIncomplete = verdict == DisplayState::NotRun && (hasResults || !summary.errors.empty());
  json_.field("text", results::describe(summary));
  json_.field("verdict", tables_.numberOfStatus(
                             verdict, isIncomplete ? results::toString(summary.verdict) : lookOf(verdict).word));
  json_.key("counts").array([&] {
    writeCount(DisplayState::Failed, summary.failed + summary.setupFailures + summary.unmatchedFailures);
    writeCount(DisplayState::Blocked, summary.blocked);
    writeCount(DisplayState::Skipped, summary.skipped);
    writeCount(DisplayState::Flaky, summary.flaky);
    writeCount(DisplayState::Passed, summary.passed);
    writeCount(DisplayState::NotRun, summary.notRun);
  });
  fieldUnlessZero(json_, "unmatchedRows", summary.unmatchedRows);
  fieldUnlessZero(json_, "outOfDate", summary.outOfDate);
  if (hasResults || isIncomplete)
    listUnlessEmpty(json_, "whyIncomplete", summary.whyIncomplete,
                    [&](const std::string& reason) { json_.value(shareableText(view_, reason)); });
}

void PanelResults::writeCauses(std::span<const TestOutcome* const> failures) {
  listUnlessEmpty(json_, "causes", failures, [&](const TestOutcome* failure) {
    json_.object([&] {
      json_.field("text", results::shortNameOf(*failure));
      json_.field("className", failure->id.className());
      json_.field("method", failure->id.method());
      json_.fieldUnlessEmpty("staleness", results::formatStaleness(*failure));
      std::vector<std::string_view> keys;
      for (const TestOutcome& part : failure->byContext())
        if (part.status == Status::Fail && part.context().sharesTests) keys.emplace_back(part.context().key);
      listUnlessEmpty(json_, "contexts", keys);
      writeMessages(*failure);
    });
  });
}

void PanelResults::writeResultFields(const StepSummary& summary) {
  const TestOutcome& outcome = *summary.outcome;
  // A card has room for little, so it names only the context that its state is from.
  const bool isMixed =
      summary.blocker.empty() && std::ranges::any_of(outcome.byContext(), [&](const TestOutcome& part) {
        return results::stateOf(&part) != results::stateOf(&outcome);
      });
  const std::string worstContext = isMixed ? "in " + outcome.context().key : "";
  json_.fieldUnlessEmpty("byContext", summary.contexts);
  std::vector<std::string_view> remarks = {worstContext, summary.duration, summary.rows, summary.placeDoubt,
                                           summary.whyNotRun};
  std::erase(remarks, "");
  listUnlessEmpty(json_, "remarks", remarks);
  json_.fieldUnlessEmpty("staleness", summary.staleness);
  writeMessages(outcome);
  if (summary.blocker.empty()) return;
  json_.key("blocker").object([&] {
    json_.field("text", summary.blocker);
    json_.field("className", outcome.blockedBy.className());
    json_.field("method", outcome.blockedBy.method());
  });
}

void PanelResults::writeMessages(const TestOutcome& outcome) {
  const std::vector<results::FailureText> failures = results::failuresOf(outcome);
  if (failures.empty()) {
    // TestNG's sentence on dependencies says less than the blocker does, and prints the test's instance.
    if (outcome.problem && !results::Problem::of(*outcome.problem).isDependencySkip())
      writeProblem(*outcome.problem, {});
    return;
  }
  writeProblem(*failures.front().problem, failures.front().where);
  listUnlessEmpty(json_, "otherFailures", std::span(failures).subspan(1), [&](const results::FailureText& failure) {
    json_.object([&] { writeProblem(*failure.problem, failure.where); });
  });
}

void PanelResults::writeProblem(const ProblemText& problem, std::string_view where) {
  json_.fieldUnlessEmpty("where", where);
  json_.fieldUnlessEmpty("message", shareableText(view_, problem.messageOrType()));
  json_.fieldUnlessEmpty("trace", shareableText(view_, problem.trace()));
}

}  // namespace afv::render
