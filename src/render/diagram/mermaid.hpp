#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "render/diagram/flowchart.hpp"
#include "render/view.hpp"

namespace afv::render {

/// The flows as a Mermaid flowchart, one below the other. If it is past Mermaid's limits, it ends in a comment that
/// says so.
std::string mermaid(const View& view);
std::string mermaid(std::vector<Flowchart> charts);

/// The text of that comment; empty if the chart has none.
std::string_view mermaidWarningOf(std::string_view chart);

}  // namespace afv::render
