#pragma once

#include <span>
#include <string>
#include <string_view>

#include "launch/plan.hpp"
#include "support/shell.hpp"

namespace afv::launch {

/// What to type for the call, in `folder` as seen from the user.
std::string commandLine(Shell shell, const ProgramCall& call, std::string_view folder = ".");

/// The call as it may be shown in a log, where the value of a `-Dname=value` could be a password.
ProgramCall withoutUsersValues(ProgramCall call, std::span<const std::string> usersArguments);

}  // namespace afv::launch
