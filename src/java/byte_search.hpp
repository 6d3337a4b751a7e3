#pragma once

// Searches sixteen bytes at a time. The compiler's vector types become SSE2 or NEON.

#include <array>
#include <bit>
#include <cstdint>
#include <cstring>
#include <string_view>

namespace afv::java {

using ByteBlock = signed char __attribute__((vector_size(16)));

/// Sixteen neighbouring positions of a text.
class ByteWindow {
 public:
  static constexpr size_t furthestLook = 15;

  explicit ByteWindow(const char* start) : start_(start) {}

  /// For each position, whether the byte `ahead` places further on is `letter`.
  ByteBlock has(char letter, size_t ahead = 0) const {
    ByteBlock block;
    std::memcpy(&block, start_ + ahead, sizeof block);
    return block == static_cast<signed char>(letter);
  }

 private:
  const char* start_;
};

/// The first position from `from` on for which `test(ByteWindow)` holds, or else the text's size.
template <class Test>
size_t findPosition(std::string_view text, size_t from, const Test& test) {
  static_assert(std::endian::native == std::endian::little);
  constexpr size_t width = sizeof(ByteBlock);
  const auto firstHit = [&](const char* start) -> size_t {
    const auto halves = std::bit_cast<std::array<uint64_t, 2>>(test(ByteWindow(start)));
    if ((halves[0] | halves[1]) == 0) return width;
    return (halves[0] != 0 ? std::countr_zero(halves[0]) : 64 + std::countr_zero(halves[1])) / 8;
  };
  for (; from + width + ByteWindow::furthestLook <= text.size(); from += width)
    if (const size_t hit = firstHit(text.data() + from); hit < width) return from + hit;
  for (; from < text.size(); from += width) {
    std::array<char, width + ByteWindow::furthestLook> padded{};
    text.copy(padded.data(), padded.size(), from);
    if (const size_t hit = firstHit(padded.data()); hit < width) return from + hit;
  }
  return text.size();
}

/// Like `find`, for a word of at most sixteen letters, but returns the text's size if it is absent.
inline size_t findWord(std::string_view text, std::string_view word, size_t from = 0) {
  const auto hasEnds = [word](ByteWindow at) { return at.has(word.front()) & at.has(word.back(), word.size() - 1); };
  from = findPosition(text, from, hasEnds);
  while (from < text.size() && !text.substr(from).starts_with(word)) from = findPosition(text, from + 1, hasEnds);
  return from;
}

}  // namespace afv::java
