#pragma once

#include <string>
#include <string_view>

#include "render/view.hpp"

namespace afv::features {

/// The flows as a file to share, in the format `html`, `svg`, `mermaid`, `dot` or `json`. Throws UserError for another.
std::string exportFlows(const render::View& view, std::string_view format);

}  // namespace afv::features
