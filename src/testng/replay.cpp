#include <algorithm>
#include <array>
#include <bit>
#include <numeric>
#include <tuple>

#include "support/hash_map.hpp"
#include "testng/gates.hpp"

namespace afv::testng {
namespace {

/// The waits of one item for another. TestNG 7 keeps the heaviest, and TestNG 6 all of them.
struct Waits {
  uint8_t bits = 0;
  uint8_t first = 0;  ///< The one that is found when the pair is looked up.

  uint8_t heaviest() const { return static_cast<uint8_t>(std::bit_width(bits) - 1); }
};

class Replay {
 public:
  Replay(size_t count, std::span<const uint32_t> ranks, bool isVersion6, int64_t& budget)
      : items_(count), ready_(count), ranks_(ranks), isVersion6_(isVersion6), budget_(budget) {
    std::iota(ready_.begin(), ready_.end(), 0);
  }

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
    while (!ready_.empty() && !hasThrown_ && budget_ > 0) {
      std::vector<uint32_t> wave = freeItems();
      if (wave.empty()) return ReplayEnd::Refused;
      if (!ranks_.empty()) wave = {std::ranges::min(wave, {}, [&](uint32_t item) { return ranks_[item]; })};
      schedule.addWave(wave);
      for (const uint32_t item : wave) finish(item);
      std::erase_if(ready_, [&](uint32_t item) { return items_[item].isFinished; });
    }
    if (hasThrown_) return ReplayEnd::Refused;
    if (budget_ <= 0) return ReplayEnd::TooLarge;
    return isArbitrary_ ? ReplayEnd::Arbitrary : ReplayEnd::Finished;
  }

 private:
  struct Item {
    HashMap<uint32_t, Waits> waits;
    HashMap<uint32_t, uint8_t> heaviestAsked;  ///< TestNG 6 also remembers the waits that it did not add.
    std::vector<uint32_t> waiters;
    std::array<uint32_t, weightCount> countOf{};
    bool isFinished = false;
    bool isCandidate = false;
  };

  const Waits* find(uint32_t from, uint32_t to) const {
    const auto found = items_[from].waits.find(to);
    return found == items_[from].waits.end() ? nullptr : &found->second;
  }

  void setWaits(uint32_t waiter, Waits& waits, unsigned bits) {
    for (unsigned weight = 0; weight < weightCount; ++weight)
      items_[waiter].countOf[weight] += ((bits >> weight) & 1U) - ((unsigned{waits.bits} >> weight) & 1U);
    waits.bits = static_cast<uint8_t>(bits);
  }

  void addWait(uint32_t waiter, uint32_t awaited, uint8_t weight, bool mayThrow = true) {
    if (waiter == awaited) return;
    const Waits* opposite = find(awaited, waiter);
    if (opposite && opposite->first == weight) {
      hasThrown_ = hasThrown_ || mayThrow;
      return;
    }
    if (isVersion6_) {
      uint8_t& asked = items_[waiter].heaviestAsked[awaited];
      asked = std::max(asked, weight);
      if (opposite && opposite->first > weight) return;
    }
    Waits& waits = items_[waiter].waits[awaited];
    if (waits.bits == 0) items_[awaited].waiters.push_back(waiter);
    if (waits.bits == 0 || (!isVersion6_ && weight > waits.first)) waits.first = weight;
    setWaits(waiter, waits, isVersion6_ ? waits.bits | (1U << weight) : 1U << waits.first);
  }

  std::vector<uint32_t> freeItems() {
    budget_ -= std::ssize(ready_) / 8;
    std::vector<uint32_t> found;
    for (const uint32_t item : ready_)
      if (items_[item].waits.empty()) found.push_back(item);
    if (!found.empty()) return found;
    size_t lightest = 0;
    while (std::ranges::none_of(ready_, [&](uint32_t item) { return items_[item].countOf[lightest] > 0; })) ++lightest;
    for (const uint32_t item : ready_) {
      const auto& countOf = items_[item].countOf;
      items_[item].isCandidate = countOf[lightest] == std::accumulate(countOf.begin(), countOf.end(), 0U);
    }
    const auto isForCandidate = [&](const auto& wait) {
      --budget_;
      return items_[wait.first].isCandidate;
    };
    for (const uint32_t item : ready_)
      if (items_[item].isCandidate && std::ranges::none_of(items_[item].waits, isForCandidate)) found.push_back(item);
    return found;
  }

  /// What waited for an item that ran early now waits for what that item waited for.
  void passOn(uint32_t waiter, const Item& item, Waits removed) {
    budget_ -= std::ssize(item.waits) + std::ssize(item.heaviestAsked);
    if (!isVersion6_) {
      for (const auto& [awaited, waits] : item.waits)
        if (removed.first <= waits.first) addWait(waiter, awaited, waits.first, false);
      return;
    }
    for (uint8_t weight = 0; weight <= removed.heaviest(); ++weight) {
      if (((unsigned{removed.bits} >> weight) & 1U) == 0) continue;
      for (const auto& [awaited, asked] : item.heaviestAsked) {
        const Waits* opposite = find(awaited, waiter);
        if (!opposite || opposite->first > weight) addWait(waiter, awaited, std::max(weight, asked));
      }
    }
  }

  void finish(uint32_t index) {
    Item& item = items_[index];
    item.isFinished = true;
    for (auto asked = item.heaviestAsked.begin(); asked != item.heaviestAsked.end();)
      asked = items_[asked->first].isFinished ? item.heaviestAsked.erase(asked) : std::next(asked);
    // Two items that are passed on to each other: the first to be looked at comes to wait for the second.
    const auto isPassedOn = [&](uint32_t waiter) { return item.heaviestAsked.contains(waiter); };
    if (std::ranges::count_if(item.waiters, isPassedOn) > 1) isArbitrary_ = true;
    for (const uint32_t waiter : item.waiters) {
      if (items_[waiter].isFinished || budget_ <= 0) continue;
      Waits removed = *find(waiter, index);
      passOn(waiter, item, removed);
      setWaits(waiter, removed, 0);
      items_[waiter].waits.erase(index);
    }
  }

  std::vector<Item> items_;
  std::vector<uint32_t> ready_;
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
