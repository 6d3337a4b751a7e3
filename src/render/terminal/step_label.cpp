#include "render/terminal/step_label.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <utility>

#include "support/text.hpp"

namespace afv::render {
namespace {

struct StateLook {
  std::string_view mark;
  Ink ink;
};

/// In the order of results::StepState.
constexpr auto stateLooks = std::to_array<StateLook>({{"✗", Ink::BoldRed},
                                                      {"⊘", Ink::Yellow},
                                                      {"–", Ink::Yellow},
                                                      {"≈", Ink::Yellow},
                                                      {"✓", Ink::Green},
                                                      {"○", Ink::Dim}});

void addRemark(StepLabel& label, std::string text, Ink ink = Ink::Dim) {
  if (!text.empty()) label.remarks.push_back({std::move(text), ink});
}

std::string_view idWithin(StepIdView id, const ClassDecl& within) {
  const std::string_view className = id.className();
  if (className == within.name) return id.method();
  return id.text().substr(className.size() - withoutPackage(className).size());
}

void addResult(StepLabel& label, const TestOutcome* outcome, const ClassDecl& within) {
  const results::StepState state = results::stateOf(outcome);
  const StateLook& look = stateLooks.at(static_cast<size_t>(state));
  label.mark = {std::string(look.mark), look.ink};
  if (state == results::StepState::Failed) label.name.ink = Ink::Bold;
  std::string word(results::toString(state));
  if (state == results::StepState::Blocked && !outcome->blockedBy.empty())
    word += fmt::format(" by {}", idWithin(outcome->blockedBy, within));
  addRemark(label, word, look.ink);
  if (!outcome) return;
  if (outcome->durationMs && outcome->status != Status::Skip)
    addRemark(label, results::formatDuration(*outcome->durationMs));
  addRemark(label, results::formatRows(*outcome));
  addRemark(label, results::formatStaleness(*outcome), Ink::Yellow);
  if (state == results::StepState::Failed || state == results::StepState::Skipped)
    addRemark(label, std::string(trim(outcome->failureMessage())),
              state == results::StepState::Failed ? Ink::Red : Ink::Dim);
}

}  // namespace

StepLabel labelOfStep(const graph::Flow& flow, graph::StepIndex step, const TestRunData* run) {
  const TestNode& node = flow.node(step);
  const bool isContext = flow.steps[step].isContext;
  StepLabel label{{isContext ? "○" : "●", isContext ? Ink::Dim : Ink::Cyan},
                  {nameWithin(node, flow.testClass), isContext || !node.runs() ? Ink::Dim : Ink::Plain}};
  if (node.kind == NodeKind::Stub) {
    const Ink ink = node.whyNotRun == NotRunReason::Unknown ? Ink::Yellow : Ink::Red;
    return {{"?", ink}, {label.name.text, ink}, {{std::string(describe(node.whyNotRun)), ink}}};
  }
  const TestOutcome* outcome = run ? results::outcomeOf(*run, *flow.scope, node) : nullptr;
  if (!node.runs()) {
    label.mark = {"◌", Ink::Dim};
    addRemark(label, std::string(describe(node.whyNotRun)), Ink::Yellow);
  }
  if (run && (node.runs() || (outcome && outcome->status != Status::Skip))) addResult(label, outcome, *flow.testClass);
  // Of context, only a failure should catch the eye.
  if (isContext && results::stateOf(outcome) != results::StepState::Failed) {
    label.mark.ink = Ink::Dim;
    for (Phrase& remark : label.remarks) remark.ink = Ink::Dim;
  }
  // Beside results, or on a step that was not asked for, what the source says would be in the way.
  if (run || isContext) return label;
  addRemark(label, std::string(node.description), Ink::Plain);
  if (node.alwaysRun) addRemark(label, "always runs");
  if (node.priority != 0) addRemark(label, fmt::format("priority {}", node.priority));
  if (!node.params.empty()) addRemark(label, "params: " + join(node.params, ", "));
  if (!node.dataProvider.empty()) addRemark(label, fmt::format("data: {}", node.dataProvider));
  const std::vector<std::string>& calls = node.method->superCalls;
  if (calls.size() == 1 && calls.front() == node.name())
    addRemark(label, "calls super");
  else if (!calls.empty())
    addRemark(label, "calls super." + join(calls, ", super."));
  return label;
}

StepLabel labelOfHub(const graph::FlowHub& hub) {
  StepLabel label{{"◇", Ink::Cyan}, {fmt::format("group {}", hub.group->group), Ink::Cyan}};
  if (hub.group->members.empty()) addRemark(label, "no test is in it", Ink::Yellow);
  if (hub.foldedMembers > 0)
    addRemark(label, counted(hub.foldedMembers, hub.members.empty() ? "test" : "more test") + " in other classes");
  return label;
}

std::string nameWithin(const TestNode& node, const ClassDecl* within) {
  if (node.runningClass == within) return std::string(node.name());
  return fmt::format("{}::{}", withoutPackage(node.className()), node.name());
}

Ink inkOfRun(const results::RunSummary& summary) {
  if (summary.isRed()) return Ink::Red;
  return summary.isGreen() ? Ink::Green : Ink::Dim;
}

}  // namespace afv::render
