#pragma once

#include <cstdint>
#include <vector>

#include "render/diagram/flowchart.hpp"

namespace afv::render {

/// Breaks the lines of the connected nodes, if a layer of them would be wider than a column of text.
void narrowNodes(Flowchart& chart);

/// Gives each node of the chart a row, from 0, so that no row is wider than a column of text. Set-up comes first, then
/// each connected part, the independent tests and tear-down. Only the edges of a cycle do not lead down.
std::vector<uint32_t> chartRowsOf(const Flowchart& chart);

}  // namespace afv::render
