// Writes diagnostics as GitHub Actions workflow commands.

#include "render/data/github.hpp"

#include <fmt/core.h>

#include "render/plain_text.hpp"
#include "render/severity_name.hpp"

namespace afv::render {
namespace {

std::string escapeForWorkflow(std::string_view text, std::string_view reserved = "%") {
  std::string escaped;
  for (const char letter : printable(text)) {
    if (reserved.find(letter) == std::string_view::npos)
      escaped += letter;
    else
      escaped += fmt::format("%{:02X}", static_cast<int>(letter));
  }
  return escaped;
}

std::string workflowProperties(const Diagnostic& diagnostic) {
  constexpr std::string_view reserved = "%:,";
  const Span& span = diagnostic.span;
  std::string properties;
  if (!diagnostic.file.empty()) properties += fmt::format("file={},", escapeForWorkflow(diagnostic.file, reserved));
  if (span.line != 0) properties += fmt::format("line={},", span.line);
  // GitHub takes columns only within one line.
  if (span.endLine > span.line)
    properties += fmt::format("endLine={},", span.endLine);
  else if (span.column != 0)
    properties += fmt::format("col={},", span.column);
  if (span.endLine == span.line && span.endColumn != 0) properties += fmt::format("endColumn={},", span.endColumn);
  return properties + "title=" + escapeForWorkflow(diagnostic.code, reserved);
}

/// GitHub places only ten annotations of a kind. The others are lines of the log, which shows nothing but their text.
std::string placeInText(const Diagnostic& diagnostic) {
  if (diagnostic.file.empty()) return {};
  return diagnostic.span.line == 0 ? diagnostic.file + ": "
                                   : fmt::format("{}:{}: ", diagnostic.file, diagnostic.span.line);
}

}  // namespace

std::string github(const View& view) {
  std::string text;
  for (const Diagnostic& diagnostic : view.analysis.diagnostics) {
    text +=
        fmt::format("::{} {}::{}", diagnostic.severity == Severity::Info ? "notice" : severityName(diagnostic.severity),
                    workflowProperties(diagnostic), escapeForWorkflow(placeInText(diagnostic) + diagnostic.message));
    for (const Note& note : diagnostic.notes) {
      text += "%0Anote: " + escapeForWorkflow(note.message);
      if (!note.file.empty() && note.span.line != 0)
        text += escapeForWorkflow(fmt::format(" ({}:{})", note.file, note.span.line));
    }
    if (!diagnostic.replacement.empty()) text += "%0Afix: write " + escapeForWorkflow(diagnostic.replacement);
    if (!diagnostic.fix.edits.empty()) text += "%0Afix: " + escapeForWorkflow(diagnostic.fix.title);
    text += '\n';
  }
  return text;
}

}  // namespace afv::render
