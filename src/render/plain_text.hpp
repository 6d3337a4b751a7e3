// Users' text made safe to print, and measured in the cells of a fixed-width font.

#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace afv::render {

/// Whether the text is printable as it is, with one cell for each byte.
bool isPlainAscii(std::string_view text);

/// Removes the first character of a text that is not empty, and returns how many cells it takes.
size_t takeCharacter(std::string_view& text);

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

}  // namespace afv::render
