#pragma once

#include <string>

#include "render/view.hpp"

namespace afv::render {

/// The view's run, which must not be null: root causes first, then flaky tests, the slowest, and the totals.
std::string resultsText(const View& view, const Terminal& terminal);

}  // namespace afv::render
