// Quotes text for the shells that users type our commands into.

#include "support/shell.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cstdlib>
#include <vector>

#include "support/error.hpp"
#include "support/text.hpp"

namespace afv {
namespace {

bool isPlain(std::string_view text, std::string_view harmless) {
  return !text.empty() && std::ranges::all_of(text, [&](char letter) {
    return (letter >= 'a' && letter <= 'z') || (letter >= 'A' && letter <= 'Z') || (letter >= '0' && letter <= '9') ||
           harmless.find(letter) != std::string_view::npos;
  });
}

std::string posixString(std::string_view text) {
  std::string quoted = "'";
  for (const char letter : text) quoted += letter == '\'' ? R"('\'')" : std::string(1, letter);
  return quoted + '\'';
}

std::string powerShellString(std::string_view text) {
  std::string quoted = "'";
  for (const char letter : text) {
    quoted += letter;
    // Typographic quotes end a string too.
    for (const std::string_view quote : {"'", "\u2018", "\u2019", "\u201A", "\u201B"})
      if (quoted.ends_with(quote)) quoted += quote;
  }
  return quoted + '\'';
}

/// A `%` can be escaped only outside quotes.
std::string cmdString(std::string_view text) {
  std::vector<std::string> pieces;
  for (const std::string_view piece : split(text, '%')) pieces.push_back(inCmdQuotes(piece));
  return join(pieces, "^%");
}

}  // namespace

Shell usersShell() {
#ifdef _WIN32
  if (std::getenv("MSYSTEM") || std::getenv("SHELL")) return Shell::Posix;
  // Only cmd keeps its prompt in the environment.
  return std::getenv("PROMPT") ? Shell::Cmd : Shell::PowerShell;
#else
  return Shell::Posix;
#endif
}

std::string inCmdQuotes(std::string_view text) {
  if (text.find_first_of("\r\n") != std::string_view::npos)
    throw UserError(fmt::format("a batch file cannot be given an argument with a line break: {}", text));
  std::string quoted = "\"";
  size_t backslashes = 0;
  for (const char letter : text) {
    // Doubling a quote, unlike escaping it, keeps cmd inside the quotes.
    if (letter == '"') quoted.append(backslashes, '\\') += letter;
    backslashes = letter == '\\' ? backslashes + 1 : 0;
    quoted += letter;
  }
  return quoted.append(backslashes, '\\') + '"';
}

std::string quoteFor(Shell shell, std::string_view argument) {
  if (shell == Shell::Posix)
    return isPlain(argument, "-_./:=,+@") && argument[0] != '=' ? std::string(argument) : posixString(argument);
  if (shell == Shell::Cmd) return isPlain(argument, "-_./:\\+@#$") ? std::string(argument) : cmdString(argument);
  // PowerShell splits a bare `-Da.b` at its dot, and quotes for cmd only what has a space.
  if (isPlain(argument, argument.starts_with('-') ? "-_" : "-_./:\\")) return std::string(argument);
  const bool meansSomethingToCmd =
      argument.empty() || argument.find_first_of("\"%&|<>^()\r\n") != std::string_view::npos;
  return powerShellString(meansSomethingToCmd ? cmdString(argument) : std::string(argument));
}

std::string stringFor(Shell shell, std::string_view text) {
  if (shell == Shell::Posix) return posixString(text);
  return shell == Shell::Cmd ? cmdString(text) : powerShellString(text);
}

}  // namespace afv
