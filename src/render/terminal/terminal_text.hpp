#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "render/plain_text.hpp"
#include "render/view.hpp"

namespace afv::render {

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
