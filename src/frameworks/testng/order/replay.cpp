#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <string>
#include <tuple>
#include <utility>

#include "frameworks/testng/order/gates.hpp"

namespace afv::testng {
namespace {

/// The waits of one item for another. TestNG 7 keeps the heaviest, and TestNG 6 all of them.
struct Waits {
  uint8_t bits = 0;
  uint8_t first = 0;      ///< The one that is found when the pair is looked up.
  uint8_t askedBits = 0;  ///< TestNG 6 also remembers the waits that it did not add.
};

uint8_t heaviestOf(uint8_t bits) { return static_cast<uint8_t>(std::bit_width(bits) - 1); }

/// The waits of one item, by the awaited one. Those mostly lie side by side, so they are kept in blocks.
class WaitTable {
 public:
  Waits at(uint32_t awaited) const {
    const size_t place = placeOf(awaited);
    return holds(place, awaited) ? blocks_[place].waits[awaited % blockSize] : Waits();
  }

  Waits& operator[](uint32_t awaited) {
    const size_t place = placeOf(awaited);
    if (!holds(place, awaited)) blocks_.insert(blocks_.begin() + static_cast<ptrdiff_t>(place), {startOf(awaited)});
    return blocks_[place].waits[awaited % blockSize];
  }

  /// Calls `visit` with the awaited item and the waits for it, which may be none, until it returns true.
  bool anyOf(const auto& visit) const {
    for (const Block& block : blocks_)
      for (uint32_t i = 0; i < blockSize; ++i)
        if (visit(block.start + i, block.waits[i])) return true;
    return false;
  }

 private:
  static constexpr uint32_t blockSize = 32;

  struct Block {
    uint32_t start = 0;
    std::array<Waits, blockSize> waits{};
  };

  static uint32_t startOf(uint32_t awaited) { return awaited - awaited % blockSize; }

  bool holds(size_t place, uint32_t awaited) const {
    return place < blocks_.size() && blocks_[place].start == startOf(awaited);
  }

  /// Where its block is or belongs. Unless there is a gap before it, that needs no search.
  size_t placeOf(uint32_t awaited) const {
    if (blocks_.empty() || awaited < blocks_.front().start) return 0;
    const size_t guess = std::min<size_t>((awaited - blocks_.front().start) / blockSize, blocks_.size() - 1);
    if (holds(guess, awaited)) return guess;
    return static_cast<size_t>(std::ranges::lower_bound(blocks_, startOf(awaited), {}, &Block::start) -
                               blocks_.begin());
  }

  std::vector<Block> blocks_;
};

class Replay {
 public:
  Replay(size_t count, std::span<const uint32_t> ranks, bool isVersion6, int64_t& budget)
      : items_(count), weights_(count, 0), left_(count), ranks_(ranks), isVersion6_(isVersion6), budget_(budget) {}

  /// In TestNG's order, which decides which of two opposite waits it sees first.
  void addGates(std::span<const Gate> gates) {
    constexpr std::array<int, weightCount> phaseOf = {3, 2, 0, 1, 1};
    std::vector<std::tuple<int, uint32_t, bool, const Gate*>> waits;
    for (const Gate& gate : gates)
      for (const uint32_t waiter : gate.waiters)
        waits.emplace_back(phaseOf[static_cast<size_t>(gate.weight)], waiter, gate.weight == Weight::Group, &gate);
    std::ranges::sort(waits);
    for (const auto& [phase, waiter, isGroup, gate] : waits)
      for (const uint32_t member : gate->members) addWait(waiter, member, static_cast<uint8_t>(gate->weight));
  }

  ReplayEnd run(Schedule& schedule) {
    while (left_ > 0 && !hasThrown_ && budget_ > 0) {
      std::vector<uint32_t> wave = freeItems();
      if (wave.empty()) return ReplayEnd::Refused;
      if (!ranks_.empty()) wave = {std::ranges::min(wave, {}, [&](uint32_t item) { return ranks_[item]; })};
      schedule.addWave(wave);
      for (const uint32_t item : wave) finish(item);
    }
    if (hasThrown_) return ReplayEnd::Refused;
    if (budget_ <= 0) return ReplayEnd::TooLarge;
    return isArbitrary_ ? ReplayEnd::Arbitrary : ReplayEnd::Finished;
  }

 private:
  struct Item {
    WaitTable waits;
    std::vector<uint32_t> waiters;
    std::array<uint32_t, weightCount> countOf{};
  };
  using Awaited = std::vector<std::pair<uint32_t, Waits>>;

  static constexpr char finished = 1 << weightCount;

  bool isFinished(uint32_t item) const { return weights_[item] == finished; }

  void setWaits(uint32_t waiter, Waits& waits, unsigned bits) {
    for (unsigned changed = bits ^ waits.bits; changed != 0; changed &= changed - 1) {
      const int weight = std::countr_zero(changed);
      uint32_t& count = items_[waiter].countOf[weight];
      const bool isAdded = ((bits >> weight) & 1U) != 0;
      if (isAdded ? count++ == 0 : --count == 0) weights_[waiter] = static_cast<char>(weights_[waiter] ^ (1 << weight));
    }
    waits.bits = static_cast<uint8_t>(bits);
  }

  void addWait(uint32_t waiter, uint32_t awaited, uint8_t weight, bool mayThrow = true) {
    if (waiter == awaited) return;
    const Waits opposite = items_[awaited].waits.at(waiter);
    if (opposite.bits != 0 && opposite.first == weight) {
      hasThrown_ = hasThrown_ || mayThrow;
      return;
    }
    Waits& waits = items_[waiter].waits[awaited];
    if (isVersion6_) {
      waits.askedBits |= static_cast<uint8_t>(1U << weight);
      if (opposite.bits != 0 && opposite.first > weight) return;
    }
    if (waits.bits == 0) items_[awaited].waiters.push_back(waiter);
    if (waits.bits == 0 || (!isVersion6_ && weight > waits.first)) waits.first = weight;
    setWaits(waiter, waits, isVersion6_ ? waits.bits | (1U << weight) : 1U << waits.first);
  }

  std::vector<uint32_t> itemsWith(char weights) const {
    std::vector<uint32_t> found;
    for (size_t item = weights_.find(weights); item != std::string::npos; item = weights_.find(weights, item + 1))
      found.push_back(static_cast<uint32_t>(item));
    return found;
  }

  /// In a stall: those that have only the lightest waits that there are, and none of them for another such item.
  std::vector<uint32_t> freeItems() {
    budget_ -= static_cast<int64_t>(left_ / 8);
    std::vector<uint32_t> found = itemsWith(0);
    if (!found.empty()) return found;
    uint8_t all = 0;
    for (const char weights : weights_) all |= static_cast<uint8_t>(weights);
    const auto lightest = static_cast<char>(1 << std::countr_zero(all));
    const auto isForCandidate = [&](uint32_t awaited, Waits waits) {
      if (waits.bits == 0) return false;
      --budget_;
      return weights_[awaited] == lightest;
    };
    found = itemsWith(lightest);
    std::erase_if(found, [&](uint32_t item) { return items_[item].waits.anyOf(isForCandidate); });
    return found;
  }

  /// What waited for an item that ran early now waits for what that item waited for.
  void passOn(uint32_t waiter, const Awaited& passed, Waits removed) {
    if (!isVersion6_) {
      for (const auto& [awaited, waits] : passed)
        if (removed.first <= waits.first) addWait(waiter, awaited, waits.first, false);
      return;
    }
    for (uint8_t weight = 0; weight <= heaviestOf(removed.bits); ++weight) {
      if (((unsigned{removed.bits} >> weight) & 1U) == 0) continue;
      for (const auto& [awaited, waits] : passed) {
        const Waits opposite = items_[awaited].waits.at(waiter);
        if (opposite.bits == 0 || opposite.first > weight)
          addWait(waiter, awaited, std::max(weight, heaviestOf(waits.askedBits)));
      }
    }
  }

  void finish(uint32_t index) {
    const Item& item = items_[index];
    weights_[index] = finished;
    --left_;
    Awaited passed;
    int64_t cost = 0;
    item.waits.anyOf([&](uint32_t awaited, Waits waits) {
      if ((waits.bits | waits.askedBits) == 0 || isFinished(awaited)) return false;
      passed.emplace_back(awaited, waits);
      cost += waits.bits != 0 && waits.askedBits != 0 ? 2 : 1;
      return false;
    });
    // Two items that are passed on to each other: the first to be looked at comes to wait for the second.
    const auto isPassedOn = [&](uint32_t waiter) {
      return !isFinished(waiter) && item.waits.at(waiter).askedBits != 0;
    };
    if (!passed.empty() && std::ranges::count_if(item.waiters, isPassedOn) > 1) isArbitrary_ = true;
    for (const uint32_t waiter : item.waiters) {
      if (isFinished(waiter) || budget_ <= 0) continue;
      budget_ -= cost;
      if (!passed.empty()) passOn(waiter, passed, items_[waiter].waits.at(index));
      setWaits(waiter, items_[waiter].waits[index], 0);
    }
  }

  std::vector<Item> items_;
  /// For each item a bit for each weight of its waits, or `finished`. A string, as that is searched fastest.
  std::string weights_;
  size_t left_;
  std::span<const uint32_t> ranks_;
  bool isVersion6_;
  int64_t& budget_;
  bool hasThrown_ = false;
  bool isArbitrary_ = false;
};

}  // namespace

ReplayEnd replayStalls(size_t count, std::span<const Gate> gates, std::span<const uint32_t> ranks, bool isVersion6,
                       int64_t& budget, Schedule& schedule) {
  constexpr int64_t costOfPair = 8;
  for (const Gate& gate : gates) budget -= std::ssize(gate.members) * std::ssize(gate.waiters) * costOfPair;
  if (budget <= 0) return ReplayEnd::TooLarge;
  Replay replay(count, ranks, isVersion6, budget);
  replay.addGates(gates);
  return replay.run(schedule);
}

}  // namespace afv::testng
