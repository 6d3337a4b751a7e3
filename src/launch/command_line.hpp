#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "launch/plan.hpp"
#include "support/shell.hpp"

namespace afv::launch {

/// What to type for the call, in `folder` as seen from the user. It may take several lines.
std::string commandLine(Shell shell, const ProgramCall& call, std::string_view folder = ".");

}  // namespace afv::launch
