#pragma once

#include <string>

#include "render/view.hpp"

namespace afv::render {

/// What `check` prints: each diagnostic as a compiler would, with source line, caret, notes and fix, then a count.
std::string checkText(const View& view, Terminal terminal);

/// What the other commands print beside their result: the worst few of the analysis's diagnostics, and the run's.
std::string briefDiagnosticsText(const View& view, Terminal terminal);

}  // namespace afv::render
