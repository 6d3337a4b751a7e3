#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "render/view.hpp"

namespace afv::render {

/// Valid UTF-8 on one line that cannot steer a terminal: line breaks and tabs become spaces, other controls U+FFFD.
std::string printable(std::string_view text);

/// The number of terminal cells that printable text takes.
size_t displayWidth(std::string_view text);

/// The text made printable and, if it is wider than `width`, cut and ended with an ellipsis.
std::string cutToWidth(std::string_view text, size_t width);

/// The text made printable and broken at spaces. A word wider than `width` stays whole, so that it can be copied.
std::vector<std::string> wrapToWidth(std::string_view text, size_t width);

/// The names of the first few items, as "a, b, c and 4 more".
std::string listSome(const auto& items, size_t most, const auto& nameOf) {
  std::string list;
  for (size_t index = 0; index < items.size() && index < most; ++index)
    list.append(index == 0 ? "" : ", ").append(nameOf(items[index]));
  return items.size() > most ? list + " and " + std::to_string(items.size() - most) + " more" : list;
}

enum class Ink : uint8_t { Plain, Bold, Dim, Red, Green, Yellow, Cyan, BoldRed, BoldGreen, BoldYellow, BoldCyan };

/// Builds text for a terminal. All that is added is made printable, so users' text is safe in it.
class TerminalText {
 public:
  explicit TerminalText(Terminal terminal) : terminal_(terminal) {}

  TerminalText& add(std::string_view text, Ink ink = Ink::Plain);
  /// Wraps at the terminal's edge; the further lines start in the current column.
  TerminalText& addWrapped(std::string_view text, Ink ink = Ink::Plain);
  /// Pads with spaces, unless the line is past `column` already.
  TerminalText& padTo(size_t column);
  /// Ends the line, without trailing spaces.
  TerminalText& endLine();
  /// Sets what follows apart by one empty line, unless nothing comes before it.
  TerminalText& startParagraph();

  size_t column() const { return column_; }
  size_t columns() const { return terminal_.columns; }
  /// The cells left on the line; on a crowded line, enough for a few words.
  size_t room() const;

  /// The text, without an empty line at its end.
  std::string take();

 private:
  Terminal terminal_;
  std::string text_;
  size_t column_ = 0;
};

}  // namespace afv::render
