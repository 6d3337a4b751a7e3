#pragma once

#include <string>

#include "render/view.hpp"

namespace afv::render {

/// The rankings of the view's history.
std::string historyMarkdown(const View& view);

}  // namespace afv::render
