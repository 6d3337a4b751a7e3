#pragma once

#include "render/terminal/terminal_text.hpp"
#include "render/view.hpp"

namespace afv::render {

/// Adds a ruled line that names a module or `<test>`, and the framework.
void addScopeHeading(TerminalText& text, const View& view, const Scope& scope);

/// Adds why the scope's order is not certain, if it is not.
void addOrderDoubts(TerminalText& text, const Scope& scope);

}  // namespace afv::render
