#pragma once

#include <string>
#include <vector>

#include "render/terminal_text.hpp"
#include "render/view.hpp"

namespace afv::render {

/// What runs when, scope by scope, with the reasons if the analysis has them. `listed` is the order or the lifecycle.
/// The view's analysis is `whole` or narrowed from it, and steps keep the numbers that they have there.
std::string orderText(const View& view, const Analysis& whole, Terminal terminal,
                      std::vector<NodeIndex> Scope::* listed);

/// Adds a ruled line that names a module or `<test>`, and the framework.
void addScopeHeading(TerminalText& text, const View& view, const Scope& scope);

/// Adds why the scope's order is not certain, if it is not.
void addOrderDoubts(TerminalText& text, const Scope& scope);

}  // namespace afv::render
