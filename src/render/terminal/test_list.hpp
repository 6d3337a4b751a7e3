#pragma once

#include <span>

#include "model/step_id.hpp"
#include "render/terminal/terminal_text.hpp"

namespace afv::render {

/// Adds an indented row for each class of the sorted ids, with its methods. Unless `namesAll`, a long list has one line
/// for each of its largest classes. Returns whether it left a name out.
bool addTestList(TerminalText& text, std::span<const StepIdView> ids, bool namesAll);

}  // namespace afv::render
