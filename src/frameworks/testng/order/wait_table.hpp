#pragma once

// The waits between single pairs of items, which only the replay of a stall needs.

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <vector>

namespace afv::testng {

/// A set of weights, with one bit for each.
using WeightSet = uint8_t;

constexpr WeightSet setOf(unsigned weight) { return static_cast<WeightSet>(1U << weight); }
constexpr bool hasWeight(WeightSet set, unsigned weight) { return (set & setOf(weight)) != 0; }
constexpr uint8_t lightestOf(WeightSet set) { return static_cast<uint8_t>(std::countr_zero(set)); }
constexpr uint8_t heaviestOf(WeightSet set) { return static_cast<uint8_t>(std::bit_width(set) - 1); }

/// The waits of one item for another. TestNG 7 keeps the heaviest, and TestNG 6 all of them.
struct PairWaits {
  WeightSet weights = 0;
  uint8_t first = 0;           ///< The weight that is found when the pair is looked up.
  WeightSet askedWeights = 0;  ///< TestNG 6 also remembers the waits that it did not add.
};

/// The waits of one item, by the awaited one. Those mostly lie side by side, so they are kept in blocks.
class WaitTable {
 public:
  PairWaits at(uint32_t awaited) const {
    const size_t place = placeOf(awaited);
    return holds(place, awaited) ? blocks_[place].waits[awaited % blockSize] : PairWaits();
  }

  PairWaits& operator[](uint32_t awaited) {
    const size_t place = placeOf(awaited);
    if (!holds(place, awaited)) blocks_.insert(blocks_.begin() + static_cast<ptrdiff_t>(place), {startOf(awaited)});
    return blocks_[place].waits[awaited % blockSize];
  }

  /// Calls `visit` with the awaited item and the waits for it, which may be none, until it returns true.
  bool anyOf(const auto& visit) const {
    for (const WaitBlock& block : blocks_)
      for (uint32_t i = 0; i < blockSize; ++i)
        if (visit(block.start + i, block.waits[i])) return true;
    return false;
  }

 private:
  static constexpr uint32_t blockSize = 32;

  struct WaitBlock {
    uint32_t start = 0;
    std::array<PairWaits, blockSize> waits{};
  };

  static uint32_t startOf(uint32_t awaited) { return awaited - awaited % blockSize; }

  bool holds(size_t place, uint32_t awaited) const {
    return place < blocks_.size() && blocks_[place].start == startOf(awaited);
  }

  /// Where its block is or belongs. Unless a block is missing before it, that needs no search.
  size_t placeOf(uint32_t awaited) const {
    if (blocks_.empty() || awaited < blocks_.front().start) return 0;
    const size_t guess = std::min<size_t>((awaited - blocks_.front().start) / blockSize, blocks_.size() - 1);
    if (holds(guess, awaited)) return guess;
    return static_cast<size_t>(std::ranges::lower_bound(blocks_, startOf(awaited), {}, &WaitBlock::start) -
                               blocks_.begin());
  }

  std::vector<WaitBlock> blocks_;
};

}  // namespace afv::testng
