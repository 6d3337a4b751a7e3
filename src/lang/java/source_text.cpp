// Translates Java's Unicode escapes, and turns offsets into the lines and columns of the file as written.

#include "lang/java/source_text.hpp"

#include <algorithm>
#include <charconv>
#include <optional>
#include <ranges>
#include <utility>

#include "lang/java/byte_search.hpp"
#include "lang/java/literals.hpp"
#include "support/text.hpp"

namespace afv::java {
namespace {

constexpr auto endsLine = [](ByteWindow at) { return at.has('\n') | (at.has('\r') & ~at.has('\n', 1)); };

/// Reads the escape at `at`, if there is one, and moves past it.
std::optional<char32_t> readEscape(std::string_view text, size_t& at) {
  if (!text.substr(at).starts_with("\\u")) return {};
  const size_t digits = text.find_first_not_of('u', at + 1);
  if (digits == std::string_view::npos || digits + 4 > text.size()) return {};
  uint16_t unit = 0;
  const char* end = text.data() + digits + 4;
  if (std::from_chars(end - 4, end, unit, 16).ptr != end) return {};
  at = digits + 4;
  return unit;
}

/// Reads one escape, or the two of a surrogate pair.
std::optional<char32_t> readEscapedCharacter(std::string_view text, size_t& at) {
  const std::optional<char32_t> high = readEscape(text, at);
  if (!high || (*high & 0xFC00U) != 0xD800U) return high;
  size_t after = at;
  const std::optional<char32_t> low = readEscape(text, after);
  if (!low || (*low & 0xFC00U) != 0xDC00U) return high;
  at = after;
  return 0x10000 + ((*high & 0x3FFU) << 10U) + (*low & 0x3FFU);
}

}  // namespace

SourceText::SourceText(std::string_view written) : written_(withoutByteOrderMark(written)), text_(written_) {
  const auto isSpecial = [](ByteWindow at) { return at.hasNonAscii() | (at.has('\\') & at.has('u', 1)); };
  isPlain_ = findRarePosition(written_, 0, isSpecial) == written_.size();
  if (!isPlain_) translateEscapes();
}

void SourceText::translateEscapes() {
  size_t copied = 0;
  for (size_t at = findWord(written_, "\\u"); at < written_.size(); at = findWord(written_, "\\u", at)) {
    const size_t start = at;
    const size_t backslashesBefore = start - (written_.find_last_not_of('\\', start) + 1);
    const std::optional<char32_t> letter =
        backslashesBefore % 2 == 0 ? readEscapedCharacter(written_, at) : std::nullopt;
    if (!letter) {
      ++at;
      continue;
    }
    if (copied == 0) translated_.reserve(written_.size());
    translated_ += written_.substr(copied, start - copied);
    appendCharacter(translated_, *letter);
    shifts_.push_back({translated_.size(), at});
    copied = at;
  }
  if (copied > 0) text_ = translated_.append(written_.substr(copied));
}

Span SourceText::span(size_t start, size_t end) {
  moveTo(start);
  Span span{line_, column_};
  if (end != start) moveTo(end);
  span.endLine = line_;
  span.endColumn = column_;
  return span;
}

size_t SourceText::offsetOfStart(Span wanted) {
  findLineStarts();
  auto offsets = std::views::iota(size_t{0}, text_.size());
  if (shifts_.empty() && wanted.line > 0 && wanted.line < lineStarts_.size())
    offsets = std::views::iota(lineStarts_[wanted.line - 1], lineStarts_[wanted.line]);
  const auto isBefore = [&](size_t offset) {
    const Span at = span(offset, offset);
    return std::pair(at.line, at.column) < std::pair(wanted.line, wanted.column);
  };
  return *std::ranges::partition_point(offsets, isBefore);
}

void SourceText::findLineStarts() {
  if (!lineStarts_.empty()) return;
  for (size_t start = 0; start <= written_.size(); start = findPosition(written_, start, endsLine) + 1)
    lineStarts_.push_back(start);
}

void SourceText::moveTo(size_t offset) {
  const auto after = std::ranges::upper_bound(shifts_, offset, {}, &Shift::translated);
  if (after != shifts_.begin()) offset += (after - 1)->written - (after - 1)->translated;
  if (offset < cursor_) findLineStarts();
  if (!lineStarts_.empty()) {
    const auto line = static_cast<uint32_t>(std::ranges::upper_bound(lineStarts_, offset) - lineStarts_.begin());
    if (line != line_ || offset < cursor_) {
      cursor_ = lineStarts_[line - 1];
      line_ = line;
      column_ = 1;
    }
  }
  if (const size_t lines = countPositions(written_, cursor_, offset, endsLine); lines > 0) {
    line_ += static_cast<uint32_t>(lines);
    column_ = 1;
    for (cursor_ = offset; written_[cursor_ - 1] != '\n' && written_[cursor_ - 1] != '\r';) --cursor_;
  }
  const std::string_view passed = written_.substr(cursor_, offset - cursor_);
  column_ += static_cast<uint32_t>(isPlain_ ? passed.size() : utf16Length(passed));
  cursor_ = offset;
}

}  // namespace afv::java
