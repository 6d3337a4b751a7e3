#include "render/terminal/terminal_text.hpp"

#include <fmt/core.h>
#include <utf8.h>

#include <algorithm>
#include <array>
#include <iterator>
#include <utility>

#include "support/text.hpp"

namespace afv::render {
namespace {

bool isPlainAscii(std::string_view text) {
  return std::ranges::all_of(text, [](char letter) { return letter >= ' ' && letter <= '~'; });
}

/// C0 and C1, the Unicode line breaks, and the marks that reverse the direction of what follows.
bool steersTerminal(uint32_t point) {
  return point < 0x20 || (point >= 0x7F && point <= 0x9F) || (point >= 0x2028 && point <= 0x202E) ||
         (point >= 0x2066 && point <= 0x2069);
}

/// Combining accents, zero-width spaces and joiners, and variation selectors.
bool takesNoCell(uint32_t point) {
  return (point >= 0x300 && point <= 0x36F) || (point >= 0x200B && point <= 0x200F) || point == 0x3099 ||
         point == 0x309A || (point >= 0xFE00 && point <= 0xFE0F) || point == 0xFEFF;
}

/// Removes the first character of valid UTF-8, and returns its width.
size_t takeCharacter(std::string_view& text) {
  auto end = text.begin();  // NOLINT(readability-qualified-auto): not every library makes it a pointer.
  const uint32_t point = utf8::unchecked::next(end);
  const std::string_view character(text.begin(), end);
  text.remove_prefix(character.size());
  if (takesNoCell(point)) return 0;
  // fmt knows which characters are wide, and tells by not padding them.
  constexpr uint32_t firstWide = 0x1100;
  const bool isDrawing = point >= 0x2000 && point < 0x2E80;
  return point >= firstWide && !isDrawing && fmt::formatted_size("{:2}", character) == character.size() ? 2 : 1;
}

}  // namespace

std::string printable(std::string_view text) {
  if (isPlainAscii(text)) return std::string(text);
  const std::string valid = validUtf8(text);
  std::string safe;
  for (auto next = valid.begin(); next != valid.end();) {
    uint32_t point = utf8::unchecked::next(next);
    if (steersTerminal(point)) point = point == '\t' || point == '\n' || point == '\r' ? ' ' : 0xFFFD;
    utf8::unchecked::append(point, std::back_inserter(safe));
  }
  return safe;
}

size_t displayWidth(std::string_view text) {
  if (isPlainAscii(text)) return text.size();
  const std::string safe = printable(text);
  size_t width = 0;
  for (std::string_view rest = safe; !rest.empty();) width += takeCharacter(rest);
  return width;
}

std::string cutToWidth(std::string_view text, size_t width) {
  std::string safe = printable(text);
  if (displayWidth(safe) <= width) return safe;
  std::string_view rest = safe;
  size_t kept = 0;
  for (size_t used = takeCharacter(rest); used < width; used += takeCharacter(rest)) kept = safe.size() - rest.size();
  return safe.substr(0, kept) + "…";
}

std::vector<std::string> wrapToWidth(std::string_view text, size_t width) {
  const std::string safe = printable(text);
  std::vector<std::string> lines;
  size_t used = 0;
  for (const std::string_view word : split(safe, ' ')) {
    if (word.empty()) continue;
    const size_t wordWidth = displayWidth(word);
    if (lines.empty() || used + 1 + wordWidth > width) {
      lines.emplace_back(word);
      used = wordWidth;
    } else {
      lines.back().append(" ").append(word);
      used += 1 + wordWidth;
    }
  }
  return lines;
}

TerminalText& TerminalText::add(std::string_view text, Ink ink) {
  static constexpr std::array codes = {"", "1", "2", "31", "32", "33", "36", "1;31", "1;32", "1;33", "1;36"};
  const bool isInked = terminal_.hasColour && ink != Ink::Plain && !trim(text).empty();
  if (isInked) text_.append("\x1B[").append(codes.at(static_cast<size_t>(ink))).append("m");
  if (isPlainAscii(text)) {
    text_ += text;
    column_ += text.size();
  } else {
    text_ += printable(text);
    column_ += displayWidth(text);
  }
  if (isInked) text_ += "\x1B[0m";
  return *this;
}

TerminalText& TerminalText::addWrapped(std::string_view text, Ink ink) {
  const size_t indent = column_;
  for (const std::string& line : wrapToWidth(text, room())) {
    if (column_ > indent) endLine().padTo(indent);
    add(line, ink);
  }
  return *this;
}

TerminalText& TerminalText::padTo(size_t column) {
  if (column > column_) text_.append(column - column_, ' ');
  column_ = std::max(column_, column);
  return *this;
}

TerminalText& TerminalText::endLine() {
  text_.erase(text_.find_last_not_of(' ') + 1);
  text_ += '\n';
  column_ = 0;
  return *this;
}

TerminalText& TerminalText::startParagraph() { return text_.empty() || text_.ends_with("\n\n") ? *this : endLine(); }

std::string TerminalText::take() {
  if (text_.ends_with("\n\n")) text_.pop_back();
  return std::move(text_);
}

size_t TerminalText::room() const {
  constexpr size_t leastRoom = 20;
  return std::max(terminal_.columns, column_ + leastRoom) - column_;
}

}  // namespace afv::render
