#pragma once

#include <string>

#include "graph/flow.hpp"
#include "render/diagram/change_marks.hpp"

namespace afv::render {

/// A small Mermaid chart of the flow: all its steps if they are few, and else the changed ones with their neighbours.
std::string changePicture(const graph::Flow& flow, const ChangeMarks& marks);

}  // namespace afv::render
