#pragma once

// What a terminal says about one step of a flow, wherever it is put.

#include <string>
#include <string_view>
#include <vector>

#include "graph/flow.hpp"
#include "render/terminal/terminal_text.hpp"
#include "results/explain/overlay.hpp"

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

/// `run` may be null.
StepLabel labelOfStep(const graph::Flow& flow, graph::StepIndex step, const TestRunData* run);
StepLabel labelOfHub(const graph::FlowHub& hub);

/// The method's name, after its class's unless that is `within`.
std::string nameWithin(const TestNode& node, const ClassDecl* within);

/// Red, green or neither.
Ink inkOfRun(const results::RunSummary& summary);

}  // namespace afv::render
