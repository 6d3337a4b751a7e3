// Decides each step's state, colour and words, from its source and the last run.

#include "render/step_summary.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "results/explain/outcome_text.hpp"
#include "results/explain/overlay.hpp"
#include "results/join/row_matcher.hpp"
#include "support/text.hpp"

namespace afv::render {
namespace {

DisplayState stateWithoutResult(NotRunReason whyNotRun, bool isConfiguration, bool hasRun) {
  if (whyNotRun == NotRunReason::NotFound) return DisplayState::Missing;
  if (whyNotRun == NotRunReason::Unknown) return DisplayState::Unknown;
  if (whyNotRun != NotRunReason::None) return DisplayState::Off;
  if (isConfiguration) return DisplayState::Silent;
  return hasRun ? DisplayState::NotRun : DisplayState::Enabled;
}

const TestOutcome* outcomeInRole(const TestRunData& run, const Scope& scope, const TestNode& node,
                                 const ConfigRole* role) {
  if (!role) return results::outcomeOf(run, scope, node);
  // A failure belongs to the roles in which the method is called.
  if (!role->runs() && std::ranges::any_of(node.configRoles, &ConfigRole::runs)) return nullptr;
  return node.kind == NodeKind::Config ? results::outcomeOf(run, scope, node)
                                       : results::setUpFailureOf(run, scope, node);
}

}  // namespace

DisplayState displayStateOf(results::StepState state) {
  switch (state) {
    case results::StepState::Failed:
      return DisplayState::Failed;
    case results::StepState::Blocked:
      return DisplayState::Blocked;
    case results::StepState::Skipped:
      return DisplayState::Skipped;
    case results::StepState::Flaky:
      return DisplayState::Flaky;
    case results::StepState::Passed:
      return DisplayState::Passed;
    case results::StepState::NotRun:
      break;
  }
  return DisplayState::NotRun;
}

const StateLook& lookOf(DisplayState state) {
  // In the order of DisplayState. A state without a word takes that of its reason.
  static constexpr auto looks = std::to_array<StateLook>({
      {"failed", "✗", "failed", Tone::Failed},
      {"missing", "?", "", Tone::Failed},
      {"blocked", "⊘", "blocked", Tone::Warning},
      {"skipped", "–", "skipped", Tone::Muted},
      {"flaky", "≈", "flaky", Tone::Warning},
      {"passed", "✓", "passed", Tone::Passed},
      {"notRun", "○", "not run", Tone::Muted},
      {"unknown", "?", "", Tone::Muted},
      {"off", "◌", "", Tone::Muted},
      {"leftOut", "◌", "", Tone::Muted},
      {"enabled", "●", "enabled", Tone::Muted},
      {"silent", "", "", Tone::Muted},
  });
  static_assert(looks.size() == static_cast<size_t>(DisplayState::Silent) + 1);
  return looks.at(static_cast<size_t>(state));
}

std::string StepSummary::headline() const {
  return blocker.empty() ? std::string(word) : fmt::format("{} by {}", word, blocker);
}

StepSummary summariseStep(const graph::Flow& flow, const TestNode& node, const ConfigRole* role, const TestRunData* run,
                          LeftOutReason saidOfFlow) {
  const NotRunReason whyNotRun = role ? role->whyNotRun : node.whyNotRun;
  const bool runs = whyNotRun == NotRunReason::None;
  const TestOutcome* outcome = run ? outcomeInRole(*run, *flow.scope, node, role) : nullptr;
  StepSummary summary{.outcome = outcome};
  const bool isSaid = node.whyLeftOut == saidOfFlow && node.runningClass == flow.testClass;
  if (!outcome && !role && runs && node.whyLeftOut != LeftOutReason::None && !isSaid)
    return {.state = DisplayState::LeftOut, .word = describe(node.whyLeftOut)};

  // JUnit reports a disabled test as skipped, which says less than the source does.
  if (!outcome || (!runs && outcome->status == Status::Skip)) {
    summary.state = stateWithoutResult(whyNotRun, role != nullptr, run != nullptr);
    summary.word = runs ? lookOf(summary.state).word : describe(whyNotRun);
    return summary;
  }

  summary = summariseResult(flow, *outcome, role != nullptr);
  summary.whyNotRun = describe(whyNotRun);
  if (role && std::ranges::count_if(node.configRoles, &ConfigRole::runs) > 1)
    summary.placeDoubt = "in one of its roles";
  if (outcome->isOfUnknownSuiteTest) summary.placeDoubt = "in this or another <test>";
  return summary;
}

StepSummary summariseResult(const graph::Flow& flow, const TestOutcome& outcome, bool isConfiguration) {
  StepSummary summary{.state = displayStateOf(results::stateOf(&outcome)), .outcome = &outcome};
  summary.word = lookOf(summary.state).word;
  summary.staleness = results::formatStaleness(outcome);
  summary.contexts = results::formatContexts(outcome);
  // Only a configuration method's failed calls are kept, so their number and duration would mislead.
  if (isConfiguration) return summary;
  // A class that asked to be skipped has no step to lead to.
  if (!outcome.blockedBy.empty() && !(outcome.isBelowSkip && outcome.blockedBy.method() == results::unknownSetUp))
    summary.blocker = nameWithin(flow, outcome.blockedBy);
  if (outcome.durationMs && outcome.status != Status::Skip)
    summary.duration = results::formatDuration(*outcome.durationMs);
  summary.rows = results::formatRows(outcome);
  return summary;
}

std::vector<std::string> messagesOf(const TestOutcome& outcome) {
  constexpr size_t mostMessages = 5;
  if (outcome.status != Status::Fail) {
    const bool saysNoMore =
        outcome.isBelowSkip && results::Problem{.message = outcome.failureMessage()}.isDependencySkip();
    return {std::string(saysNoMore ? "" : trim(outcome.failureMessage()))};
  }
  const std::vector<results::FailureText> failures = results::failuresOf(outcome);
  std::vector<std::string> messages;
  for (const auto& [problem, where] : std::span(failures).first(std::min(failures.size(), mostMessages)))
    messages.push_back(fmt::format("{}{}{}", where, where.empty() ? "" : ": ", trim(problem->messageOrType())));
  if (failures.size() > mostMessages)
    messages.push_back("and " + counted(failures.size() - mostMessages, "other failure"));
  return messages;
}

LeftOutReason whyFlowIsLeftOut(const graph::Flow& flow) {
  LeftOutReason shared = LeftOutReason::None;
  for (const graph::FlowStep& step : flow.steps) {
    const TestNode& node = flow.scope->nodes[step.node];
    if (step.isContext || !node.runs()) continue;
    if (node.whyLeftOut == LeftOutReason::None || (shared != LeftOutReason::None && node.whyLeftOut != shared))
      return LeftOutReason::None;
    shared = node.whyLeftOut;
  }
  return shared;
}

std::string leftOutNote(LeftOutReason reason) {
  return reason == LeftOutReason::None ? "" : fmt::format("never run: {}", describe(reason));
}

std::string_view libraryOf(const TestNode& node) {
  return node.method ? std::string_view(node.method->owner->library) : std::string_view();
}

DisplayState stateOfRun(const results::RunSummary& summary) {
  if (summary.verdict != results::Verdict::Failed)
    return summary.isGreen() ? DisplayState::Passed : DisplayState::NotRun;
  return summary.failed + summary.setupFailures + summary.unmatchedFailures > 0 ? DisplayState::Failed
                                                                                : DisplayState::Blocked;
}

std::string nameWithin(const graph::Flow& flow, StepIdView id) {
  if (id.className() == flow.testClass->name) return std::string(id.method());
  const bool isNamesake = withoutPackage(id.className()) == withoutPackage(flow.testClass->name);
  return StepId(isNamesake ? id.className() : withoutPackage(id.className()), id.method()).text();
}

std::string annotationOf(const ConfigRole& role) { return fmt::format("@{}", role.annotation); }

}  // namespace afv::render
