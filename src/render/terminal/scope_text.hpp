#pragma once

#include <set>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "render/terminal/terminal_text.hpp"
#include "render/view.hpp"

namespace afv::render {

/// Adds a paragraph of one ruled line, with a name and some facts.
void addRuledHeading(TerminalText& text, std::string_view name, std::span<const std::string> facts);

/// Adds the rest of a line: a task's command as the user would type it, with their own arguments. It is never broken.
void addCommand(TerminalText& text, const View& view, const std::string& folder,
                const std::vector<std::string>& command);

/// Adds a ruled line that names a module or `<test>` and the framework, and below it the task that runs it.
void addScopeHeading(TerminalText& text, const View& view, const Scope& scope);

/// Adds why the scope's order is not certain, if it is not. The `<test>`s of a suite share most doubts, so those in
/// `said` are only counted, and the others join them.
void addOrderDoubts(TerminalText& text, const Scope& scope, std::set<std::string_view>& said);

}  // namespace afv::render
