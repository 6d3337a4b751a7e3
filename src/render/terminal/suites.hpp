#pragma once

#include <string>

#include "render/view.hpp"

namespace afv::render {

struct SuitesListing {
  bool namesAll = false;       ///< Nothing is summarised, however long the text gets.
  bool isOfSelection = false;  ///< The analysis has been narrowed to some steps, and the runs to those that have one.
};

/// The declared runs of the view's analysis with their commands and tests, and then the tests that none of them has.
std::string suitesText(const View& view, Terminal terminal, SuitesListing listing);

}  // namespace afv::render
