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

  void translateEscapes();
  void findLineStarts();
  void moveTo(size_t offset);

  std::string_view written_;
  std::string translated_;
  std::string_view text_;
  std::vector<Shift> shifts_;
  std::vector<size_t> lineStarts_;  ///< Empty until a call goes back.
  bool isPlain_;
  size_t cursor_ = 0;
  uint32_t line_ = 1;
  uint32_t column_ = 1;
};

}  // namespace afv::java
