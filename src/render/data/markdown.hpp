#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <string_view>

#include "render/view.hpp"

namespace afv::render {

/// The text on one line, between backticks.
std::string codeSpan(std::string_view text);

std::string codeBlock(std::string_view language, std::string_view text);

/// Text that holds users' names, with a backslash before all that Markdown or HTML could take for markup.
std::string escaped(std::string_view text);

/// A paragraph such as "… and 12 more"; empty if all were shown.
std::string restAsMarkdown(size_t shown, size_t total);

/// A section with the first few; empty if there are none.
std::string warningsAsMarkdown(std::span<const Diagnostic> warnings, const View& view);

}  // namespace afv::render
