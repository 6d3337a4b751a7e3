#pragma once

#include <string>

#include "render/view.hpp"

namespace afv::render {

/// The rankings of the view's history.
std::string historyText(const View& view, const Terminal& terminal);

}  // namespace afv::render
