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
  Span span{cursor_.line, cursor_.column};
  if (end != start) moveTo(end);
  span.endLine = cursor_.line;
  span.endColumn = cursor_.column;
  return span;
}

size_t SourceText::offsetOfStart(Span wanted) {
  const auto offsets = std::views::iota(size_t{0}, text_.size());
  const auto isBefore = [&](size_t offset) {
    moveTo(offset);
    return std::pair(cursor_.line, cursor_.column) < std::pair(wanted.line, wanted.column);
  };
  return static_cast<size_t>(std::ranges::partition_point(offsets, isBefore) - offsets.begin());
}

void SourceText::moveTo(size_t offset) {
  const auto after = std::ranges::upper_bound(shifts_, offset, {}, &Shift::translated);
  if (after != shifts_.begin()) offset += (after - 1)->written - (after - 1)->translated;
  if (offset < cursor_.offset || !milestones_.empty()) {
    const Position& milestone = milestoneBefore(offset);
    if (offset < cursor_.offset || cursor_.offset < milestone.offset) cursor_ = milestone;
  }
  cursor_ = advance(cursor_, offset);
}

const SourceText::Position& SourceText::milestoneBefore(size_t offset) {
  constexpr size_t distance = 1024;
  const size_t number = std::min(offset, written_.size()) / distance;
  if (milestones_.empty()) milestones_.emplace_back();
  while (milestones_.size() <= number)
    milestones_.push_back(advance(milestones_.back(), milestones_.size() * distance));
  return milestones_[number];
}

SourceText::Position SourceText::advance(Position from, size_t offset) const {
  const auto endsLine = [](ByteWindow at) { return at.has('\n') | (at.has('\r') & ~at.has('\n', 1)); };
  if (const size_t lines = countPositions(written_, from.offset, offset, endsLine); lines > 0) {
    from = {.offset = offset, .line = from.line + static_cast<uint32_t>(lines)};
    if (written_.substr(offset - 1).starts_with("\r\n")) --from.offset;
    while (written_[from.offset - 1] != '\n' && written_[from.offset - 1] != '\r') --from.offset;
  }
  const std::string_view passed = written_.substr(from.offset, offset - from.offset);
  return {offset, from.line, from.column + static_cast<uint32_t>(isPlain_ ? passed.size() : utf16Length(passed))};
}

}  // namespace afv::java
