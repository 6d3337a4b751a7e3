// Writes users' text into Markdown so that it stays text.

#include "render/data/markdown.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "render/cause_text.hpp"
#include "render/local_paths.hpp"
#include "render/plain_text.hpp"
#include "support/text.hpp"

namespace afv::render {
namespace {

/// More backticks than the text has in a row, so that it cannot end its own span or block.
std::string backticksAround(std::string_view text, size_t fewest) {
  size_t longest = 0;
  size_t run = 0;
  for (const char letter : text) {
    run = letter == '`' ? run + 1 : 0;
    longest = std::max(longest, run);
  }
  std::string backticks(std::max(fewest, longest + 1), '`');
  return backticks;
}

}  // namespace

std::string codeSpan(std::string_view text) {
  constexpr size_t widest = 300;
  const std::string line = cutToWidth(text, widest);
  return fmt::format("{0}{1}{2}{1}{0}", backticksAround(line, 1), contains(line, "`") ? " " : "", line);
}

std::string codeBlock(std::string_view language, std::string_view text) {
  return fmt::format("{0}{1}\n{2}\n{0}\n\n", backticksAround(text, 3), language, text);
}

std::string restAsMarkdown(size_t shown, size_t total) {
  return shown == total ? "" : fmt::format("… {}\n\n", restOfExcerpt(shown, total));
}

std::string escaped(std::string_view text) {
  std::string plain;
  for (const char letter : printable(text)) {
    if (contains("\\`*_[]<>&#|~$@!", std::string_view(&letter, 1))) plain += '\\';
    plain += letter;
  }
  return plain;
}

std::string warningsAsMarkdown(std::span<const Diagnostic> warnings, const View& view) {
  constexpr size_t mostWarnings = 20;
  if (warnings.empty()) return {};
  std::vector<std::string> lines;
  for (const Diagnostic& warning : warnings.first(std::min(warnings.size(), mostWarnings)))
    lines.push_back(printable(fmt::format("{}{}{}", shareablePath(warning.file), warning.file.empty() ? "" : ": ",
                                          shareableText(view, warning.message))));
  return "### Warnings\n\n" + codeBlock("text", join(lines, "\n")) + restAsMarkdown(lines.size(), warnings.size());
}

}  // namespace afv::render
