#pragma once

#include "graph/flow.hpp"
#include "render/terminal/terminal_text.hpp"

namespace afv::render {

/// Adds a flow's steps, a line or more each: the connected ones on rails, then the others. `run` may be null.
void addStepGraph(TerminalText& text, const graph::Flow& flow, const TestRunData* run);

}  // namespace afv::render
