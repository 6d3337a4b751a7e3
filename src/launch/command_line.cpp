// Writes a command as the user would type it in a shell, with its folder.
#include "launch/command_line.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <vector>

#include "support/text.hpp"

namespace afv::launch {
namespace {

std::string inFolder(Shell shell, const std::string& command, std::string folder) {
  if (shell == Shell::Posix) return fmt::format("(cd {} && {})", quoteFor(shell, folder), command);
  if (shell == Shell::PowerShell)
    return fmt::format("Push-Location -LiteralPath {}; {}; Pop-Location", stringFor(shell, folder), command);
  std::ranges::replace(folder, '/', '\\');
  return fmt::format("pushd {} && ({} & popd)", quoteFor(shell, folder), command);
}

}  // namespace

std::string commandLine(Shell shell, const ProgramCall& call, std::string_view folder) {
  std::vector<std::string> words = call.arguments;
  if (shell == Shell::Posix) std::ranges::replace(words[0], '\\', '/');
  for (std::string& word : words) word = quoteFor(shell, word);
  std::string command = join(words, " ");
  if (shell == Shell::PowerShell && command.starts_with('\'')) command.insert(0, "& ");
  return folder == "." ? command : inFolder(shell, command, std::string(folder));
}

ProgramCall withoutUsersValues(ProgramCall call, std::span<const std::string> usersArguments) {
  for (std::string& word : call.arguments)
    if (const size_t sign = word.find('='); sign != std::string::npos && std::ranges::count(usersArguments, word) > 0)
      word.replace(sign + 1, std::string::npos, "...");
  return call;
}

}  // namespace afv::launch
