// Turns the summary of a step, and what its source says, into coloured phrases.

#include "render/terminal/step_label.hpp"

#include <fmt/core.h>

#include <utility>

#include "render/step_notes.hpp"
#include "support/text.hpp"

namespace afv::render {
namespace {

void addRemark(StepLabel& label, std::string text, Ink ink = Ink::Dim) {
  if (!text.empty()) label.remarks.push_back({std::move(text), ink});
}

Ink inkOfTone(Tone tone) {
  switch (tone) {
    case Tone::Failed:
      return Ink::Red;
    case Tone::Warning:
      return Ink::Yellow;
    case Tone::Passed:
      return Ink::Green;
    case Tone::Muted:
      break;
  }
  return Ink::Dim;
}

void addStatus(StepLabel& label, const StepSummary& summary) {
  const bool isFailed = summary.state == DisplayState::Failed;
  const Ink ink = inkOfState(summary.state);
  label.mark = {std::string(summary.mark()), ink};
  if (isFailed) label.name.ink = Ink::Bold;
  if (summary.state == DisplayState::Missing) label.name.ink = ink;
  addRemark(label, std::string(summary.whyNotRun));
  addRemark(label, summary.headline(), ink);
  addRemark(label, summary.duration);
  addRemark(label, summary.rows);
  addRemark(label, summary.contexts);
  addRemark(label, summary.staleness, Ink::Yellow);
  if (isFailed || summary.state == DisplayState::Skipped)
    for (std::string& message : messagesOf(*summary.outcome))
      addRemark(label, std::move(message), inkOfTone(summary.tone()));
}

}  // namespace

StepLabel labelOfStep(const graph::Flow& flow, graph::StepIndex step, const TestRunData* run,
                      LeftOutReason saidOfFlow) {
  const TestNode& node = flow.node(step);
  const bool isContext = flow.steps[step].isContext;
  const StepSummary summary = summariseStep(flow, node, nullptr, run, saidOfFlow);
  StepLabel label{.mark = {isContext ? "○" : std::string(summary.mark()), Ink::Cyan},
                  .name = {nameWithin(flow, node.id), isContext || !node.runs() ? Ink::Dim : Ink::Plain}};
  if (summary.isNotable()) addStatus(label, summary);
  if (node.kind == NodeKind::Stub) return label;
  // The flow's heading names the jars of its own base classes.
  if (node.runningClass != flow.testClass) addRemark(label, std::string(libraryOf(node)));
  // A terminal has no dashed cards, so it dims context. Only a failure there should catch the eye.
  if (isContext && summary.state != DisplayState::Failed) {
    label.mark.ink = Ink::Dim;
    for (Phrase& remark : label.remarks) remark.ink = Ink::Dim;
  }
  if (std::string note = unshownNeedsNote(flow.steps[step].unshownNeeds); !note.empty())
    label.remarks.insert(label.remarks.begin(), {std::move(note), Ink::Cyan});
  addRemark(label, overloadsNote(node));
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

StepLabel labelOfGroup(const graph::FlowGroup& group) {
  StepLabel label{{"◇", Ink::Cyan}, {fmt::format("group {}", group.dependency->group), Ink::Cyan}};
  if (group.dependency->members.empty()) addRemark(label, std::string(emptyGroupNote), Ink::Yellow);
  if (group.foldedMembers > 0)
    addRemark(label, counted(group.foldedMembers, group.members.empty() ? "test" : "more test") + " in other classes");
  return label;
}

Ink inkOfState(DisplayState state) {
  return state == DisplayState::Failed ? Ink::BoldRed : inkOfTone(lookOf(state).tone);
}

Ink inkOfRun(const results::RunSummary& summary) { return inkOfTone(lookOf(stateOfRun(summary)).tone); }

}  // namespace afv::render
