#pragma once

#include <string>

#include "render/view.hpp"

namespace afv::render {

/// The flows as a Mermaid flowchart.
std::string mermaid(const View& view);

}  // namespace afv::render
