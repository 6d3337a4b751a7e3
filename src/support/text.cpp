// Splits, counts and measures UTF-8 text.

#include "support/text.hpp"

#include <utf8.h>

#include <algorithm>
#include <iterator>

namespace afv {
namespace {

size_t utf16UnitsStartingAt(char byte) {
  const auto value = static_cast<unsigned char>(byte);
  if ((value & 0xC0U) == 0x80U) return 0;
  return value >= 0xF0U ? 2 : 1;
}

}  // namespace

std::string_view trim(std::string_view text) {
  constexpr std::string_view blanks = " \t\r\n\f";
  const size_t first = text.find_first_not_of(blanks);
  if (first == std::string_view::npos) return {};
  return text.substr(first, text.find_last_not_of(blanks) - first + 1);
}

std::vector<std::string_view> split(std::string_view text, char separator) {
  std::vector<std::string_view> parts;
  for (size_t start = 0; start <= text.size();) {
    const size_t end = std::min(text.find(separator, start), text.size());
    parts.push_back(text.substr(start, end - start));
    start = end + 1;
  }
  return parts;
}

std::string counted(size_t count, std::string_view noun, std::string_view plural) {
  std::string text = std::to_string(count);
  for (size_t end = text.size(); end > 3; end -= 3) text.insert(end - 3, 1, ',');
  text += ' ';
  if (count != 1 && !plural.empty()) return text.append(plural);
  return text.append(noun).append(count == 1 ? "" : "s");
}

bool isValidUtf8(std::string_view text) {
  // Nearly all text is ASCII, which this loop sees many bytes at a time.
  unsigned char bits = 0;
  for (const char byte : text) bits |= static_cast<unsigned char>(byte);
  return bits < 0x80 || utf8::is_valid(text.begin(), text.end());
}

std::string validUtf8(std::string_view text) {
  if (isValidUtf8(text)) return std::string(text);
  std::string valid;
  valid.reserve(text.size());
  utf8::replace_invalid(text.begin(), text.end(), std::back_inserter(valid));
  return valid;
}

size_t utf16Length(std::string_view utf8) {
  size_t units = 0;
  for (const char byte : utf8) units += utf16UnitsStartingAt(byte);
  return units;
}

size_t bytesOfUtf16Units(std::string_view utf8, size_t units) {
  size_t seen = 0;
  for (size_t index = 0; index < utf8.size(); ++index) {
    seen += utf16UnitsStartingAt(utf8[index]);
    if (seen > units) return index;
  }
  return utf8.size();
}

std::string_view withoutByteOrderMark(std::string_view text) {
  constexpr std::string_view mark = "\xEF\xBB\xBF";
  return text.starts_with(mark) ? text.substr(mark.size()) : text;
}

std::vector<std::string_view> splitLines(std::string_view text) {
  std::vector<std::string_view> lines;
  size_t start = 0;
  size_t feed = text.find('\n');
  size_t carriageReturn = text.find('\r');
  while (feed != carriageReturn) {
    const size_t end = std::min(feed, carriageReturn);
    lines.push_back(text.substr(start, end - start));
    start = end + (feed == end + 1 && end == carriageReturn ? 2 : 1);
    if (feed < start) feed = text.find('\n', start);
    if (carriageReturn < start) carriageReturn = text.find('\r', start);
  }
  lines.push_back(text.substr(start));
  return lines;
}

}  // namespace afv
