#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "launch/plan.hpp"

namespace afv::launch {

enum class Shell : uint8_t { Posix, PowerShell, Cmd };

/// The shell that the environment suggests.
Shell usersShell();

/// The text in quotes, within which only `%` still means something to cmd. Throws UserError for a line break.
std::string inCmdQuotes(std::string_view text);

/// One argument, such that the shell passes it on unchanged. PowerShell and cmd are taken to be starting a batch file,
/// which reads its arguments once more.
std::string quoteFor(Shell shell, std::string_view argument);

/// What to type for the invocation, in `folder` as seen from the user. It may take several lines.
std::string commandLine(Shell shell, const Invocation& invocation, std::string_view folder = ".");

}  // namespace afv::launch
