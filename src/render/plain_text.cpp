// Cleans, measures, cuts and wraps text. What Unicode says of each character comes from utf8proc.

#include "render/plain_text.hpp"

#include <utf8proc.h>

#include <algorithm>

#include "support/text.hpp"

namespace afv::render {
namespace {

constexpr utf8proc_int32_t replacementCharacter = 0xFFFD;

/// Removes the first character. A byte that is not UTF-8 counts as one replacement character.
utf8proc_int32_t takeCodePoint(std::string_view& text) {
  utf8proc_int32_t point = 0;
  const utf8proc_ssize_t length =
      utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(text.data()), std::ssize(text), &point);
  text.remove_prefix(length > 0 ? static_cast<size_t>(length) : 1);
  return length > 0 ? point : replacementCharacter;
}

/// Control characters, line breaks, and the marks that change the direction of what follows.
bool steersTerminal(utf8proc_int32_t point) {
  const utf8proc_property_t& property = *utf8proc_get_property(point);
  switch (property.bidi_class) {
    case UTF8PROC_BIDI_CLASS_LRE:
    case UTF8PROC_BIDI_CLASS_RLE:
    case UTF8PROC_BIDI_CLASS_LRO:
    case UTF8PROC_BIDI_CLASS_RLO:
    case UTF8PROC_BIDI_CLASS_PDF:
    case UTF8PROC_BIDI_CLASS_LRI:
    case UTF8PROC_BIDI_CLASS_RLI:
    case UTF8PROC_BIDI_CLASS_FSI:
    case UTF8PROC_BIDI_CLASS_PDI:
      return true;
    default:
      return property.category == UTF8PROC_CATEGORY_CC || property.category == UTF8PROC_CATEGORY_ZL ||
             property.category == UTF8PROC_CATEGORY_ZP;
  }
}

}  // namespace

bool isPlainAscii(std::string_view text) {
  return std::ranges::all_of(text, [](char letter) { return letter >= ' ' && letter <= '~'; });
}

size_t takeCharacter(std::string_view& text) {
  if (static_cast<unsigned char>(text.front()) < 0x80) {
    text.remove_prefix(1);
    return 1;
  }
  return static_cast<size_t>(utf8proc_charwidth(takeCodePoint(text)));
}

std::string printable(std::string_view text) {
  if (isPlainAscii(text)) return std::string(text);
  const std::string valid = validUtf8(text);
  std::string safe;
  for (std::string_view rest = valid; !rest.empty();) {
    const std::string_view before = rest;
    const utf8proc_int32_t point = takeCodePoint(rest);
    if (point == '\t' || point == '\n' || point == '\r')
      safe += ' ';
    else if (steersTerminal(point))
      safe += "\uFFFD";
    else
      safe += before.substr(0, before.size() - rest.size());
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
  size_t keptBytes = 0;
  // The last cell is for the ellipsis.
  for (size_t used = takeCharacter(rest); used < width; used += takeCharacter(rest))
    keptBytes = safe.size() - rest.size();
  return safe.substr(0, keptBytes) + "…";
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

}  // namespace afv::render
