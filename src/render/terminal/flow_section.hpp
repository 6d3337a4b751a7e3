#pragma once

#include "graph/flow.hpp"
#include "render/terminal/terminal_text.hpp"

namespace afv::render {

/// Adds one flow: its heading, set-up, graph and tear-down, and notes on what the graph cannot show.
void addFlowSection(TerminalText& text, const View& view, const graph::Flow& flow);

}  // namespace afv::render
