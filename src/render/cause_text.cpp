// Words a root cause for the terminal and for Markdown.

#include "render/cause_text.hpp"

#include <fmt/core.h>

#include "render/plain_text.hpp"
#include "results/parse/stack_trace.hpp"
#include "support/text.hpp"

namespace afv::render {

std::vector<std::string> messageLinesOf(const results::RootCause& cause) {
  const std::string_view message = cause.outcome->failureMessage();
  constexpr size_t mostLines = 6;
  constexpr size_t widestLine = 400;
  std::vector<std::string> lines;
  size_t more = 0;
  for (const std::string_view line : splitLines(message)) {
    if (trim(line).empty()) continue;
    if (lines.size() < mostLines)
      lines.push_back(cutToWidth(line, widestLine));
    else
      ++more;
  }
  if (more > 0) lines.push_back("… " + counted(more, "more line"));
  const std::string_view deepest = results::deepestCauseOf(cause.outcome->stackTrace());
  if (!contains(message, deepest)) lines.push_back("Caused by: " + cutToWidth(deepest, widestLine));
  return lines;
}

std::string placeOfCause(const results::RootCause& cause, std::string_view shownFile) {
  if (cause.line == 0) return {};
  return fmt::format("{}:{}", cause.file.empty() ? cause.frameClass : shownFile, cause.line);
}

std::string sourceLineOfCause(const results::RootCause& cause, const View& view) {
  constexpr size_t widestLine = 200;
  if (cause.file.empty() || cause.line == 0 || !view.readSource) return {};
  const FileText source = view.readSource(cause.file);
  const std::vector<std::string_view> lines = splitLines(withoutByteOrderMark(source.text));
  return cause.line <= lines.size() ? cutToWidth(trim(lines[cause.line - 1]), widestLine) : "";
}

std::string takenDownText(const results::RootCause& cause) {
  return cause.takenDown() == 0 ? "" : "took down " + counted(cause.takenDown(), "test");
}

std::string nameBesideCause(const TestOutcome& blocked, const results::RootCause& cause) {
  return cause.outcome->id.className() == blocked.id.className() ? std::string(blocked.id.method())
                                                                 : results::shortNameOf(blocked);
}

std::string restOfExcerpt(size_t shown, size_t total) {
  return shown == total ? "" : fmt::format("and {}; --format json has all", counted(total - shown, "more", "more"));
}

}  // namespace afv::render
