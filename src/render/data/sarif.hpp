#pragma once

#include <string>

#include "render/view.hpp"

namespace afv::render {

/// The diagnostics as a SARIF 2.1.0 log. Paths are relative to the root, which it calls %SRCROOT%.
std::string sarif(const View& view);

}  // namespace afv::render
