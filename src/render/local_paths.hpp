#pragma once

// Pages and pictures get shared, so they do not tell where things lie on this machine.

#include <string>
#include <string_view>

#include "render/view.hpp"

namespace afv::render {

/// A path below the root as it is; of any other, only the name.
std::string_view shareablePath(std::string_view path);

/// The text with `.` in place of the root, and without the folders of report globs that lie outside it.
std::string shareableText(const View& view, std::string_view text);

}  // namespace afv::render
