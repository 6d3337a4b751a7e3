// Applies an editor's edits to a text, and moves the spans that lie below them.
#include "features/editor/text_edit.hpp"

#include <algorithm>

#include "support/text.hpp"

namespace afv::features {
namespace {

size_t endOfLine(std::string_view text, size_t start) {
  const auto isLineEnd = [](char letter) { return letter == '\n' || letter == '\r'; };
  const std::string_view rest = text.substr(start);
  return start + static_cast<size_t>(std::ranges::find_if(rest, isLineEnd) - rest.begin());
}

}  // namespace

size_t offsetOf(std::string_view text, Position position) {
  size_t start = 0;
  for (uint32_t line = 1; line < position.line; ++line) {
    start = endOfLine(text, start);
    if (start == text.size()) return start;
    start += text.substr(start).starts_with("\r\n") ? 2 : 1;
  }
  return start + bytesOfUtf16Units(text.substr(start, endOfLine(text, start) - start), position.column - 1);
}

void applyEdit(std::string& text, const TextEdit& edit) {
  const size_t start = edit.span ? offsetOf(text, startOf(*edit.span)) : 0;
  const size_t end = edit.span ? offsetOf(text, endOf(*edit.span)) : text.size();
  text.replace(start, std::max(start, end) - start, edit.text);
}

std::string withEdits(std::string_view text, const FileEdits::mapped_type& edits) {
  std::string edited;
  // Each search for a place goes on from the line of the last one.
  uint32_t line = 1;
  size_t lineStart = 0;
  const auto moveTo = [&](Position position) {
    lineStart += offsetOf(text.substr(lineStart), {position.line - line + 1, 1});
    line = position.line;
    return lineStart + offsetOf(text.substr(lineStart), {1, position.column});
  };
  size_t copied = 0;
  for (const auto& [span, newText] : edits) {
    edited.append(text.substr(copied, moveTo(startOf(span)) - copied)).append(newText);
    copied = moveTo(endOf(span));
  }
  return edited.append(text.substr(copied));
}

std::optional<Span> spanAfterEdit(Span span, const TextEdit& edit) {
  if (!edit.span) return {};
  if (span.endLine < edit.span->line) return span;
  if (span.line <= edit.span->endLine) return {};
  const auto newEndLine = static_cast<uint32_t>(edit.span->line + splitLines(edit.text).size() - 1);
  span.line = span.line - edit.span->endLine + newEndLine;
  span.endLine = span.endLine - edit.span->endLine + newEndLine;
  return span;
}

}  // namespace afv::features
