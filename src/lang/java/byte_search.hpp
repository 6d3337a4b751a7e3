#pragma once

// Searches sixteen bytes at a time. The compiler's vector types become SSE2 or NEON.

#include <algorithm>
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
  ByteBlock has(char letter, size_t ahead = 0) const { return bytes(ahead) == static_cast<signed char>(letter); }
  ByteBlock hasNonAscii() const { return bytes(0) < 0; }

 private:
  ByteBlock bytes(size_t ahead) const {
    ByteBlock block;
    std::memcpy(&block, start_ + ahead, sizeof block);
    return block;
  }

  const char* start_;
};

/// Applies `test(ByteWindow)` to the positions from `from` on, which gives -1 for yes and 0 for no. Past its end, the
/// text counts as NUL bytes.
template <class Test>
[[gnu::always_inline]] inline ByteBlock testBlock(std::string_view text, size_t from, const Test& test) {
  constexpr size_t reach = sizeof(ByteBlock) + ByteWindow::furthestLook;
  if (from + reach <= text.size()) [[likely]]
    return test(ByteWindow(text.data() + from));
  std::array<char, reach> padded{};
  text.copy(padded.data(), padded.size(), from);
  return test(ByteWindow(padded.data()));
}

using BlockHalves = uint64_t __attribute__((vector_size(16)));

/// The first position from `from` on for which the test holds, or else the text's size.
template <class Test>
[[gnu::always_inline]] inline size_t findPosition(std::string_view text, size_t from, const Test& test) {
  static_assert(std::endian::native == std::endian::little);
  for (; from < text.size(); from += sizeof(ByteBlock)) {
    const auto hits = std::bit_cast<BlockHalves>(testBlock(text, from, test));
    if ((hits[0] | hits[1]) != 0)
      return from + (hits[0] != 0 ? std::countr_zero(hits[0]) : 64 + std::countr_zero(hits[1])) / 8;
  }
  return text.size();
}

/// The same, but quicker where the next position is mostly far away.
template <class Test>
[[gnu::always_inline]] inline size_t findRarePosition(std::string_view text, size_t from, const Test& test) {
  constexpr size_t width = sizeof(ByteBlock);
  for (; from + 4 * width + ByteWindow::furthestLook <= text.size(); from += 4 * width) {
    const auto testAt = [&](size_t block) { return test(ByteWindow(text.data() + from + block * width)); };
    const auto hits = std::bit_cast<BlockHalves>(testAt(0) | testAt(1) | testAt(2) | testAt(3));
    if ((hits[0] | hits[1]) != 0) break;
  }
  return findPosition(text, from, test);
}

/// For how many positions from `from` up to `to` the test holds.
template <class Test>
size_t countPositions(std::string_view text, size_t from, size_t to, const Test& test) {
  constexpr size_t width = sizeof(ByteBlock);
  constexpr ByteBlock places = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};
  size_t count = 0;
  while (from < to) {
    // Fifteen blocks at most, so that their sum fits a byte.
    const size_t end = std::min(to, from + 15 * width);
    ByteBlock counts{};
    for (; from + width < end; from += width) counts -= testBlock(text, from, test);
    counts -= testBlock(text, from, test) & (places < static_cast<signed char>(end - from));
    const auto halves = std::bit_cast<BlockHalves>(counts);
    count += ((halves[0] + halves[1]) * 0x0101010101010101U) >> 56U;
    from = end;
  }
  return count;
}

/// Like `find`, for a word of at most sixteen letters, but returns the text's size if it is absent.
inline size_t findWord(std::string_view text, std::string_view word, size_t from = 0) {
  const auto mayStart = [word](ByteWindow at) {
    return at.has(word.front()) & at.has(word[word.size() / 2], word.size() / 2) & at.has(word.back(), word.size() - 1);
  };
  from = findRarePosition(text, from, mayStart);
  while (from < text.size() && !text.substr(from).starts_with(word)) from = findRarePosition(text, from + 1, mayStart);
  return from;
}

}  // namespace afv::java
