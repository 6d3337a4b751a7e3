#pragma once

#include <string>
#include <vector>

#include "graph/flow.hpp"
#include "render/terminal_text.hpp"

namespace afv::render {

/// The classes that a flow's own steps are inherited from, nearest first.
std::vector<const ClassDecl*> basesOf(const graph::Flow& flow);

/// What follows the name of a step from one of `count` bases, as "↑" or "↑2".
std::string inheritanceMark(size_t index, size_t count);

/// Adds a flow's steps, a line or more each: the connected ones on rails, then the others. `run` may be null.
void addFlowGraph(TerminalText& text, const graph::Flow& flow, const TestRunData* run);

}  // namespace afv::render
