#pragma once

#include <vector>

#include "graph/flow.hpp"
#include "render/terminal/terminal_text.hpp"
#include "results/explain/overlay.hpp"

namespace afv::render {

/// Adds one flow: its heading, set-up, graph and tear-down, and notes on what the graph cannot show.
void addFlow(TerminalText& text, const View& view, const graph::Flow& flow);

/// The tests that the flow is about: neither context nor stubs.
std::vector<NodeIndex> ownTestsOf(const graph::Flow& flow);

/// The results of the flow's own tests and configuration methods.
results::RunSummary runOfFlow(const TestRunData& run, const graph::Flow& flow);

}  // namespace afv::render
