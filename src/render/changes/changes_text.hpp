#pragma once

#include <string>

#include "render/changes/change_report.hpp"
#include "render/view.hpp"

namespace afv::render {

/// The changed flows, the new findings, the notes and a summary; only the summary if nothing has changed. The view is
/// that of the later side.
std::string changesText(const ChangeReport& report, const View& view, Terminal terminal);

}  // namespace afv::render
