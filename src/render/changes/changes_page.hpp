#pragma once

#include <string>

#include "render/changes/change_report.hpp"
#include "render/view.hpp"

namespace afv::render {

/// The panel as one page, with only the changed flows. The view is that of the later side.
std::string changesPage(const ChangeReport& report, const View& view);

}  // namespace afv::render
