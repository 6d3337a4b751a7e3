#pragma once

#include <compare>
#include <cstdint>
#include <string_view>

namespace afv {

/// A range of text. Lines and columns start at 1, columns count UTF-16 units, and the end is exclusive.
/// Line 0 means that there is no position.
struct Span {
  uint32_t line = 0;
  uint32_t column = 0;
  uint32_t endLine = 0;
  uint32_t endColumn = 0;

  auto operator<=>(const Span&) const = default;
};

/// A string without the quote at each end.
inline Span insideQuotes(Span span) { return {span.line, span.column + 1, span.endLine, span.endColumn - 1}; }

/// A span in a file. Paths are relative to the root, with `/`.
struct Location {
  std::string_view file;
  Span span;

  bool operator==(const Location&) const = default;
};

}  // namespace afv
