#pragma once

#include <string>

#include "render/changes/change_report.hpp"

namespace afv::render {

/// One line of JSON, as docs/diff.md describes it.
std::string changesJson(const ChangeReport& report);

}  // namespace afv::render
