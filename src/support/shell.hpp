#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace afv {

enum class Shell : uint8_t { Posix, PowerShell, Cmd };

/// The shell that the environment suggests.
Shell usersShell();

/// The text in quotes, within which only `%` still means something to cmd. Throws UserError for a line break.
std::string inCmdQuotes(std::string_view text);

/// One argument, such that the shell passes it on unchanged. PowerShell and cmd are taken to be starting a batch file,
/// which reads its arguments once more.
std::string quoteFor(Shell shell, std::string_view argument);

/// The text as a string of the shell's own language, always in quotes.
std::string stringFor(Shell shell, std::string_view text);

}  // namespace afv
