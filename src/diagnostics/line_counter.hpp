#pragma once

#include <algorithm>
#include <cstdint>
#include <string_view>
#include <utility>
#include <vector>

#include "model/span.hpp"
#include "support/text.hpp"

namespace afv {

/// Turns offsets into lines and columns, in time that grows with the distance from the last one.
class LineCounter {
 public:
  explicit LineCounter(std::string_view text) : text_(text) {
    for (const std::string_view line : splitLines(text))
      starts_.push_back(static_cast<size_t>(line.data() - text.data()));
    if (starts_.empty()) starts_.push_back(0);
  }

  Span spanOf(size_t begin, size_t end) {
    const auto [line, column] = at(begin);
    const auto [endLine, endColumn] = at(end);
    return {line, column, endLine, endColumn};
  }

 private:
  std::pair<uint32_t, uint32_t> at(size_t offset) {
    offset = std::min(offset, text_.size());
    const auto line = static_cast<size_t>(std::ranges::upper_bound(starts_, offset) - starts_.begin());
    if (line != line_) {
      line_ = line;
      offset_ = starts_[line - 1];
      column_ = 1;
    }
    const size_t units =
        utf16Length(text_.substr(std::min(offset, offset_), std::max(offset, offset_) - std::min(offset, offset_)));
    column_ = offset >= offset_ ? column_ + units : column_ - units;
    offset_ = offset;
    return {static_cast<uint32_t>(line), static_cast<uint32_t>(column_)};
  }

  std::string_view text_;
  std::vector<size_t> starts_;
  // The place that was last asked for.
  size_t line_ = 0;
  size_t offset_ = 0;
  size_t column_ = 1;
};

}  // namespace afv
