#include "launch/command_line.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <vector>

#include "support/text.hpp"

namespace afv::launch {
namespace {

std::string posixLine(const Invocation& invocation, const std::string& command, std::string_view folder) {
  std::string line;
  for (const auto& [name, value] : invocation.environment)
    line += fmt::format("{}={} ", name, stringFor(Shell::Posix, value));
  line += command;
  return folder == "." ? line : fmt::format("(cd {} && {})", quoteFor(Shell::Posix, folder), line);
}

std::string powerShellLine(const Invocation& invocation, const std::string& command, std::string_view folder) {
  std::string line;
  for (const auto& [name, value] : invocation.environment)
    line += fmt::format("$env:{} = {}\n", name, stringFor(Shell::PowerShell, value));
  const std::string call = command.starts_with('\'') ? "& " + command : command;
  if (folder == ".") return line + call;
  return fmt::format("{}Push-Location -LiteralPath {}; {}; Pop-Location", line, stringFor(Shell::PowerShell, folder),
                     call);
}

std::string cmdLine(const Invocation& invocation, const std::string& command, std::string folder) {
  std::string line;
  for (const auto& [name, value] : invocation.environment) line += fmt::format("set \"{}={}\"\n", name, value);
  if (folder == ".") return line + command;
  std::ranges::replace(folder, '/', '\\');
  return fmt::format("{}pushd {} && ({} & popd)", line, quoteFor(Shell::Cmd, folder), command);
}

}  // namespace

std::string commandLine(Shell shell, const Invocation& invocation, std::string_view folder) {
  std::vector<std::string> words = invocation.arguments;
  if (shell == Shell::Posix) std::ranges::replace(words[0], '\\', '/');
  for (std::string& word : words) word = quoteFor(shell, word);
  const std::string command = join(words, " ");
  if (shell == Shell::Posix) return posixLine(invocation, command, folder);
  return shell == Shell::Cmd ? cmdLine(invocation, command, std::string(folder))
                             : powerShellLine(invocation, command, folder);
}

}  // namespace afv::launch
