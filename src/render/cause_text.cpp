// Words a root cause for the terminal and for Markdown.

#include "render/cause_text.hpp"

#include <fmt/core.h>

#include "render/plain_text.hpp"
#include "results/parse/stack_trace.hpp"
#include "support/text.hpp"

namespace afv::render {

std::vector<std::string> messageLinesOf(std::string_view message, std::string_view trace) {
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
  const std::string_view deepest = results::deepestCauseOf(trace);
  if (!contains(message, deepest)) lines.push_back("Caused by: " + cutToWidth(deepest, widestLine));
  return lines;
}

std::string placeOfFailure(const results::PlacedFailure& failure, std::string_view shownFile) {
  if (failure.line == 0 || (failure.file.empty() && failure.frameClass.empty())) return {};
  return fmt::format("{}:{}", failure.file.empty() ? failure.frameClass : shownFile, failure.line);
}

std::string sourceLineOfFailure(const results::PlacedFailure& failure, const View& view) {
  constexpr size_t widestLine = 200;
  if (failure.file.empty() || failure.line == 0 || !view.readSource) return {};
  const FileText source = view.readSource(failure.file);
  const std::vector<std::string_view> lines = splitLines(withoutByteOrderMark(source.text));
  return failure.line <= lines.size() ? cutToWidth(trim(lines[failure.line - 1]), widestLine) : "";
}

std::string_view adviceOn(const results::RunSummary& summary) {
  if (summary.missing == 0 || summary.verdict != results::Verdict::Incomplete || !summary.errors.empty()) return {};
  return "If you ran only some tests on purpose, name their module, or repeat the build's arguments after --.";
}

std::string blockedCountText(const results::RootCause& cause) {
  return cause.blocked.empty() ? "" : "blocked " + counted(cause.blocked.size(), "test");
}

std::string nameBesideCause(const TestOutcome& blocked, const results::RootCause& cause) {
  return cause.outcome->id.className() == blocked.id.className() ? std::string(blocked.id.method())
                                                                 : results::shortNameOf(blocked);
}

std::string restOfExcerpt(size_t shown, size_t total) {
  return shown == total
             ? ""
             : fmt::format("and {}; --format json lists all of them", counted(total - shown, "more", "more"));
}

}  // namespace afv::render
