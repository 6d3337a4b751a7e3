#pragma once

#include <string>
#include <string_view>

#include "render/view.hpp"

namespace afv::features {

/// The flows as a file to share, in the format `html`, `svg`, `mermaid`, `dot` or `json`. Throws UserError for another.
std::string exportFlows(const render::View& view, std::string_view format);

/// What the user should know about such a file, as that Mermaid will refuse it; mostly empty.
std::string_view exportWarningOf(std::string_view content, std::string_view format);

}  // namespace afv::features
