#pragma once

#include <string>
#include <vector>

#include "render/terminal/terminal_text.hpp"
#include "render/view.hpp"

namespace afv::render {

enum class OrderListing : uint8_t {
  Tests,
  Lifecycle,  ///< With every call of a configuration method.
};

/// What runs when, scope by scope, with the reasons if the analysis has them.
/// The view's analysis is `whole` or narrowed from it, and steps keep the numbers that they have there.
std::string orderText(const View& view, const Analysis& whole, Terminal terminal, OrderListing listing);

/// Adds a ruled line that names a module or `<test>`, and the framework.
void addScopeHeading(TerminalText& text, const View& view, const Scope& scope);

/// Adds why the scope's order is not certain, if it is not.
void addOrderDoubts(TerminalText& text, const Scope& scope);

}  // namespace afv::render
