#pragma once

// What a terminal says about one step of a flow, wherever it is put.

#include <string>
#include <string_view>
#include <vector>

#include "graph/flow.hpp"
#include "render/step_summary.hpp"
#include "render/terminal/terminal_text.hpp"

namespace afv::render {

struct Phrase {
  std::string text;
  Ink ink = Ink::Dim;
};

struct StepLabel {
  Phrase mark;
  Phrase name;
  std::vector<Phrase> remarks;  ///< Most important first.
};

/// `run` may be null. `saidOfFlow` is as for summariseStep.
StepLabel labelOfStep(const graph::Flow& flow, graph::StepIndex step, const TestRunData* run, LeftOutReason saidOfFlow);
StepLabel labelOfGroup(const graph::FlowGroup& group);

Ink inkOfState(DisplayState state);
Ink inkOfRun(const results::RunSummary& summary);

}  // namespace afv::render
