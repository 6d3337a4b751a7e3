#pragma once

#include <string>

#include "render/view.hpp"

namespace afv::render {

/// The flows as a Graphviz graph.
std::string dot(const View& view);

}  // namespace afv::render
