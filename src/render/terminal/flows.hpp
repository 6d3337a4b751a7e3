#pragma once

#include <cstdint>
#include <string>

#include "render/view.hpp"

namespace afv::render {

enum class FlowsShown : uint8_t {
  AllIfFew,  ///< Too many flows to read are summarised.
  All,
};

/// Each flow as a graph of connector lines, with the states of the view's run if it has one.
std::string flowsText(const View& view, Terminal terminal, FlowsShown shown = FlowsShown::AllIfFew);

}  // namespace afv::render
