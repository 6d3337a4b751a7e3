#pragma once

#include <string>

#include "render/changes/change_report.hpp"
#include "render/view.hpp"

namespace afv::render {

/// A comment for a pull request, which GitHub accepts whatever the size of the change. It is one line if nothing has
/// changed. The view is that of the later side.
std::string changesMarkdown(const ChangeReport& report, const View& view);

}  // namespace afv::render
