#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>

#include "model/span.hpp"

namespace afv::features {

/// A place between two characters, counted as in a Span.
struct Position {
  uint32_t line = 0;
  uint32_t column = 0;

  auto operator<=>(const Position&) const = default;
};

inline Position startOf(const Span& span) { return {span.line, span.column}; }
inline Position endOf(const Span& span) { return {span.endLine, span.endColumn}; }

/// Both ends count, as a cursor stands beside a name.
inline bool touches(const Span& span, Position position) {
  return startOf(span) <= position && position <= endOf(span);
}

inline bool sharesLines(const Span& a, const Span& b) { return a.line <= b.endLine && b.line <= a.endLine; }

/// A position past the end of its line, or of the text, means that end.
size_t offsetOf(std::string_view text, Position position);

struct TextEdit {
  std::optional<Span> span;  ///< Nothing for the whole text.
  std::string text;
};

void applyEdit(std::string& text, const TextEdit& edit);

/// By path, edits that do not overlap, by their spans in the text as it is now.
using FileEdits = std::map<std::string, std::map<Span, std::string>, std::less<>>;

std::string withEdits(std::string_view text, const FileEdits::mapped_type& edits);

/// Where a span stands after the edit; nothing if the edit touched its lines.
std::optional<Span> spanAfterEdit(Span span, const TextEdit& edit);

}  // namespace afv::features
