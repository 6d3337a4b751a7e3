#pragma once

#include <string>

#include "render/view.hpp"

namespace afv::render {

/// The flows as one standalone picture, laid out as in the panel.
std::string svg(const View& view);

}  // namespace afv::render
