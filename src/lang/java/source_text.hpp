#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "model/span.hpp"

namespace afv::java {

/// A file as the lexer must see it, with `\uXXXX` translated, and the way back to positions in the file as written.
class SourceText {
 public:
  explicit SourceText(std::string_view written);
  SourceText(const SourceText&) = delete;
  SourceText& operator=(const SourceText&) = delete;

  std::string_view text() const { return text_; }
  /// All ASCII and without escapes, as nearly every file is.
  bool isPlain() const { return isPlain_; }

  /// The span between two offsets of `text()`. It is quickest if asked in reading order.
  Span span(size_t start, size_t end);
  /// The offset in `text()` at which the span starts.
  size_t offsetOfStart(Span wanted);

 private:
  /// Where the two texts go on after an escape.
  struct Shift {
    size_t translated;
    size_t written;
  };

  /// In the file as written.
  struct Position {
    size_t offset = 0;
    uint32_t line = 1;
    uint32_t column = 1;
  };

  void translateEscapes();
  void moveTo(size_t offset);
  const Position& milestoneBefore(size_t offset);
  Position advance(Position from, size_t offset) const;

  std::string_view written_;
  std::string translated_;
  std::string_view text_;
  std::vector<Shift> shifts_;
  std::vector<Position> milestones_;  ///< At even distances. Empty until a call goes back.
  bool isPlain_;
  Position cursor_;
};

}  // namespace afv::java
