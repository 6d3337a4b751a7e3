// All that is said about a step's status. The terminal, the pictures and the panel only arrange it.

#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "graph/flow.hpp"
#include "model/run_data.hpp"
#include "results/explain/overlay.hpp"

namespace afv::render {

/// A step's result or, if it has none, what the source says about it. Worst first.
enum class DisplayState : uint8_t {
  Failed,
  Missing,  ///< A stub whose target certainly does not exist.
  Blocked,
  Skipped,
  Flaky,
  Passed,
  NotRun,   ///< A test that the last run has no result for.
  Unknown,  ///< A stub whose target may exist in code that we cannot see.
  Off,      ///< The framework does not call it.
  LeftOut,  ///< The framework would call it, but no task, profile or suite of the build has it.
  Enabled,  ///< A test, when no run is shown.
  Silent,   ///< A configuration method that did not fail. Most reports do not say whether it was called.
};

DisplayState displayStateOf(results::StepState state);

/// What a colour means. Each format has one colour for each.
enum class Tone : uint8_t { Failed, Warning, Passed, Muted };

/// How a state is shown.
struct StateLook {
  std::string_view key;   ///< Names it to a program: the panel, or Mermaid.
  std::string_view mark;  ///< For formats without icons.
  std::string_view word;
  Tone tone = Tone::Muted;
};

const StateLook& lookOf(DisplayState state);

/// Each text is empty where it does not apply.
struct StepSummary {
  DisplayState state = DisplayState::Silent;
  std::string_view word;       ///< As "passed" or "disabled".
  std::string_view whyNotRun;  ///< Beside the result of a step that would not run now. With no result, it is `word`.
  std::string blocker;  ///< The failure or skip that it was skipped for, with its class if that is not the flow's.
  std::string duration;
  std::string rows;
  std::string contexts;         ///< Its state in each, if it ran in several.
  std::string_view placeDoubt;  ///< The report does not say in which role, or in which `<test>`, it had this result.
  std::string staleness;
  const TestOutcome* outcome = nullptr;  ///< For its message and trace.

  Tone tone() const { return lookOf(state).tone; }
  std::string_view mark() const { return lookOf(state).mark; }
  bool hasResult() const { return outcome && state != DisplayState::Off; }
  /// Whether there is more to say than that it is an ordinary step.
  bool isNotable() const { return state < DisplayState::Enabled; }
  /// As "passed" or "blocked by pay".
  std::string headline() const;
};

/// Summarises a node of the flow as a test or stub or, given one of its roles, in that role. `run` may be null.
/// A view that has given whyFlowIsLeftOut passes it as `saidOfFlow`, and the flow's own tests do not repeat it.
StepSummary summariseStep(const graph::Flow& flow, const TestNode& node, const ConfigRole* role, const TestRunData* run,
                          LeftOutReason saidOfFlow = LeftOutReason::None);

/// The same for a result on its own, such as that in one context.
StepSummary summariseResult(const graph::Flow& flow, const TestOutcome& outcome, bool isConfiguration);

/// Why it failed or was skipped: one text for each of the first few ways, after the context or rows that it is about.
std::vector<std::string> messagesOf(const TestOutcome& outcome);

/// The reason for which the build leaves out every enabled test of the flow, if they share one.
LeftOutReason whyFlowIsLeftOut(const graph::Flow& flow);

/// As "never run: no suite lists its class"; empty for None.
std::string leftOutNote(LeftOutReason reason);

/// The jar that declares the step; empty if a source file does.
std::string_view libraryOf(const TestNode& node);

/// The state of a whole run or flow: failed, blocked by a failure elsewhere, passed, or else not run, for an incomplete
/// one.
DisplayState stateOfRun(const results::RunSummary& summary);

/// The method's name, after its class's unless that is the flow's.
std::string nameWithin(const graph::Flow& flow, StepIdView id);

/// As `@BeforeClass` or `@BeforeAll`.
std::string annotationOf(const ConfigRole& role);

}  // namespace afv::render
