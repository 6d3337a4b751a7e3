#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace afv {

inline bool contains(std::string_view text, std::string_view part) { return text.find(part) != std::string_view::npos; }

std::string_view trim(std::string_view text);

std::vector<std::string_view> split(std::string_view text, char separator);

template <class Range>
std::string join(const Range& parts, std::string_view separator) {
  std::string joined;
  bool isFirst = true;
  for (const auto& part : parts) {
    if (!isFirst) joined += separator;
    joined += part;
    isFirst = false;
  }
  return joined;
}

/// As "1 test" or "1,200 tests". `plural` is needed only where adding an s is wrong.
std::string counted(size_t count, std::string_view noun, std::string_view plural = {});

bool isValidUtf8(std::string_view text);

/// The text with U+FFFD in place of all that is not UTF-8.
std::string validUtf8(std::string_view text);

size_t utf16Length(std::string_view utf8);

/// The number of bytes that the first `units` UTF-16 units of the text take.
size_t bytesOfUtf16Units(std::string_view utf8, size_t units);

std::string_view withoutByteOrderMark(std::string_view text);

/// The lines without their ends, which are LF, CRLF or CR as in Java.
std::vector<std::string_view> splitLines(std::string_view text);

}  // namespace afv
