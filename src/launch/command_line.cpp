// Writes a command as the user would type it in a shell, with its folder and its variables.
#include "launch/command_line.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <vector>

#include "support/text.hpp"

namespace afv::launch {
namespace {

std::string posixLine(const ProgramCall& call, const std::string& command, std::string_view folder) {
  std::string line;
  for (const auto& [name, value] : call.environment)
    line += fmt::format("{}={} ", name, stringFor(Shell::Posix, value));
  line += command;
  return folder == "." ? line : fmt::format("(cd {} && {})", quoteFor(Shell::Posix, folder), line);
}

std::string powerShellLine(const ProgramCall& call, const std::string& command, std::string_view folder) {
  std::string line;
  for (const auto& [name, value] : call.environment)
    line += fmt::format("$env:{} = {}\n", name, stringFor(Shell::PowerShell, value));
  const std::string start = command.starts_with('\'') ? "& " + command : command;
  if (folder == ".") return line + start;
  return fmt::format("{}Push-Location -LiteralPath {}; {}; Pop-Location", line, stringFor(Shell::PowerShell, folder),
                     start);
}

std::string cmdLine(const ProgramCall& call, const std::string& command, std::string folder) {
  std::string line;
  for (const auto& [name, value] : call.environment) line += fmt::format("set \"{}={}\"\n", name, value);
  if (folder == ".") return line + command;
  std::ranges::replace(folder, '/', '\\');
  return fmt::format("{}pushd {} && ({} & popd)", line, quoteFor(Shell::Cmd, folder), command);
}

}  // namespace

std::string commandLine(Shell shell, const ProgramCall& call, std::string_view folder) {
  std::vector<std::string> words = call.arguments;
  if (shell == Shell::Posix) std::ranges::replace(words[0], '\\', '/');
  for (std::string& word : words) word = quoteFor(shell, word);
  const std::string command = join(words, " ");
  if (shell == Shell::Posix) return posixLine(call, command, folder);
  return shell == Shell::Cmd ? cmdLine(call, command, std::string(folder)) : powerShellLine(call, command, folder);
}

}  // namespace afv::launch
