#pragma once

#include <string>

#include "render/view.hpp"

namespace afv::render {

/// The diagnostics as GitHub Actions workflow commands, one a line, which become annotations.
std::string github(const View& view);

}  // namespace afv::render
