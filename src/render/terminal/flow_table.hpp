#pragma once

#include <span>

#include "graph/flow.hpp"
#include "render/terminal/terminal_text.hpp"
#include "render/view.hpp"

namespace afv::render {

/// Adds a row for each of the most notable flows, and hints on how to see their steps. There must be at least one.
void addFlowTable(TerminalText& text, const View& view, std::span<const graph::Flow> flows);

}  // namespace afv::render
