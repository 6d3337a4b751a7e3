// Builds a terminal's text line by line, keeping track of the column and adding colour codes.

#include "render/terminal/terminal_text.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "support/text.hpp"

namespace afv::render {

TerminalText& TerminalText::add(std::string_view text, Ink ink) {
  // ANSI styles, in the order of Ink.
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
