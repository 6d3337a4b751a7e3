// Imitates TestNG's `DynamicGraph` edge by edge, for the runs that stall. Which item it then frees, and which waits it
// passes on, depends on single edges.

#include "frameworks/testng/order/replay.hpp"

#include <algorithm>
#include <array>
#include <climits>
#include <cstring>
#include <tuple>
#include <utility>
#include <vector>

#include "frameworks/testng/order/wait_table.hpp"

namespace afv::testng {
namespace {

class Replay {
 public:
  Replay(size_t count, const StallSettings& settings, int64_t& budget)
      : items_(count),
        weights_(count, 0),
        left_(count),
        settings_(settings),
        isVersion6_(settings.scheduling != Scheduling::Ranked),
        budget_(budget) {}

  /// In TestNG's order, which decides which of two opposite waits it sees first.
  void addRules(std::span<const WaitRule> rules) {
    // By weight: priorities come first, then dependencies, class order and instances.
    constexpr std::array<int, weightCount> phaseOf = {3, 2, 0, 1, 1};
    std::vector<std::tuple<int, uint32_t, bool, const WaitRule*>> waits;
    for (const WaitRule& rule : rules)
      for (const uint32_t waiter : rule.waiters)
        waits.emplace_back(phaseOf[static_cast<size_t>(rule.weight)], waiter, rule.weight == Weight::Group, &rule);
    std::ranges::sort(waits);
    for (const auto& [phase, waiter, isGroup, rule] : waits)
      for (const uint32_t member : rule->members) addWait(waiter, member, static_cast<uint8_t>(rule->weight));
  }

  ReplayEnd run(Schedule& schedule) {
    while (left_ > 0 && !hasThrown_ && budget_ > 0) {
      std::vector<uint32_t> wave = freeItems();
      if (wave.empty()) return ReplayEnd::Refused;
      if (const auto& ranks = settings_.ranks; !ranks.empty())
        wave = {std::ranges::min(wave, {}, [&](uint32_t item) { return ranks[item]; })};
      schedule.addWave(wave);
      for (const uint32_t item : wave) finish(item);
    }
    if (hasThrown_) return ReplayEnd::Refused;
    if (budget_ <= 0) return ReplayEnd::TooLarge;
    return isArbitrary_ ? ReplayEnd::Arbitrary : ReplayEnd::Finished;
  }

 private:
  struct ReplayedItem {
    WaitTable waits;
    std::vector<uint32_t> waiters;
    std::array<uint32_t, weightCount> countOf{};  ///< For each weight, the number of items that it waits for.
  };
  using Awaited = std::vector<std::pair<uint32_t, PairWaits>>;

  /// Stands in `weights_` for an item that has run. It is the bit above those of the weights.
  static constexpr WeightSet finished = setOf(weightCount);

  bool isFinished(uint32_t item) const { return weights_[item] == finished; }

  /// Changes the waits of one pair, and keeps the waiter's totals in step.
  void setWaits(uint32_t waiter, PairWaits& waits, WeightSet weights) {
    for (auto changed = static_cast<WeightSet>(weights ^ waits.weights); changed != 0;) {
      const uint8_t weight = lightestOf(changed);
      changed ^= setOf(weight);
      uint32_t& count = items_[waiter].countOf[weight];
      if (hasWeight(weights, weight)) {
        if (++count == 1) weights_[waiter] ^= setOf(weight);
      } else if (--count == 0) {
        weights_[waiter] ^= setOf(weight);
      }
    }
    waits.weights = weights;
  }

  /// TestNG throws if two items wait for each other with the same weight.
  void addWait(uint32_t waiter, uint32_t awaited, uint8_t weight, bool mayThrow = true) {
    if (waiter == awaited) return;
    const PairWaits opposite = items_[awaited].waits.at(waiter);
    if (opposite.weights != 0 && opposite.first == weight) {
      hasThrown_ = hasThrown_ || mayThrow;
      return;
    }
    PairWaits& waits = items_[waiter].waits[awaited];
    if (isVersion6_) {
      waits.askedWeights |= setOf(weight);
      if (opposite.weights != 0 && opposite.first > weight) return;
    }
    if (waits.weights == 0) items_[awaited].waiters.push_back(waiter);
    if (waits.weights == 0 || (!isVersion6_ && weight > waits.first)) waits.first = weight;
    setWaits(waiter, waits, isVersion6_ ? static_cast<WeightSet>(waits.weights | setOf(weight)) : setOf(waits.first));
  }

  /// The items whose waits have just these weights. This runs for each wave, and `memchr` is the fastest search.
  std::vector<uint32_t> itemsWith(WeightSet weights) const {
    std::vector<uint32_t> found;
    for (size_t from = 0; from < weights_.size();) {
      const auto* match = static_cast<const WeightSet*>(std::memchr(&weights_[from], weights, weights_.size() - from));
      if (!match) break;
      found.push_back(static_cast<uint32_t>(match - weights_.data()));
      from = size_t{found.back()} + 1;
    }
    return found;
  }

  /// In a stall: those that have only the lightest waits that there are, and none of them for another such item.
  std::vector<uint32_t> freeItems() {
    budget_ -= static_cast<int64_t>(left_ / 8);
    std::vector<uint32_t> found = itemsWith(0);
    if (!found.empty()) return found;
    WeightSet all = 0;
    for (const WeightSet weights : weights_) all |= weights;
    const WeightSet lightest = setOf(lightestOf(all));
    const auto isForCandidate = [&](uint32_t awaited, PairWaits waits) {
      if (waits.weights == 0) return false;
      --budget_;
      return weights_[awaited] == lightest;
    };
    found = itemsWith(lightest);
    if (!settings_.priorities.empty()) keepLowestPriority(found, lightest);
    if (!passesWaitsOn()) return found;
    std::erase_if(found, [&](uint32_t item) { return items_[item].waits.anyOf(isForCandidate); });
    return found;
  }

  /// A wait for a lower priority has the priority of its waiter, and any other has 0. Only the lowest gives way.
  void keepLowestPriority(std::vector<uint32_t>& candidates, WeightSet lightest) const {
    constexpr WeightSet forPriority = setOf(static_cast<unsigned>(Weight::Priority));
    int lowest = INT_MAX;
    for (uint32_t item = 0; item < weights_.size(); ++item) {
      if (isFinished(item)) continue;
      if ((weights_[item] & forPriority) != 0) lowest = std::min(lowest, settings_.priorities[item]);
      if (weights_[item] != forPriority) lowest = std::min(lowest, 0);
    }
    std::erase_if(candidates,
                  [&](uint32_t item) { return (lightest == forPriority ? settings_.priorities[item] : 0) != lowest; });
  }

  bool passesWaitsOn() const { return settings_.scheduling >= Scheduling::PassedWaits; }

  /// What waited for an item that ran early now waits for what that item waited for.
  void passOn(uint32_t waiter, const Awaited& passed, PairWaits removed) {
    if (!isVersion6_) {
      for (const auto& [awaited, waits] : passed)
        if (removed.first <= waits.first) addWait(waiter, awaited, waits.first, false);
      return;
    }
    for (uint8_t weight = 0; weight <= heaviestOf(removed.weights); ++weight) {
      if (!hasWeight(removed.weights, weight)) continue;
      for (const auto& [awaited, waits] : passed) {
        const PairWaits opposite = items_[awaited].waits.at(waiter);
        if (opposite.weights == 0 || opposite.first > weight)
          addWait(waiter, awaited, std::max(weight, heaviestOf(waits.askedWeights)));
      }
    }
  }

  void finish(uint32_t index) {
    const ReplayedItem& item = items_[index];
    weights_[index] = finished;
    --left_;
    Awaited passed;
    int64_t cost = 0;
    item.waits.anyOf([&](uint32_t awaited, PairWaits waits) {
      if (!passesWaitsOn()) return true;
      if ((waits.weights | waits.askedWeights) == 0 || isFinished(awaited)) return false;
      passed.emplace_back(awaited, waits);
      cost += waits.weights != 0 && waits.askedWeights != 0 ? 2 : 1;
      return false;
    });
    // Two items that are passed on to each other: the first to be looked at comes to wait for the second.
    const auto isPassedOn = [&](uint32_t waiter) {
      return !isFinished(waiter) && item.waits.at(waiter).askedWeights != 0;
    };
    if (!passed.empty() && std::ranges::count_if(item.waiters, isPassedOn) > 1) isArbitrary_ = true;
    for (const uint32_t waiter : item.waiters) {
      if (isFinished(waiter) || budget_ <= 0) continue;
      budget_ -= cost;
      if (!passed.empty()) passOn(waiter, passed, items_[waiter].waits.at(index));
      setWaits(waiter, items_[waiter].waits[index], 0);
    }
  }

  std::vector<ReplayedItem> items_;
  std::vector<WeightSet> weights_;  ///< For each item, the weights of all its waits, or `finished`.
  size_t left_;                     ///< The number of items that have not run.
  const StallSettings& settings_;
  bool isVersion6_;
  int64_t& budget_;
  bool hasThrown_ = false;
  bool isArbitrary_ = false;
};

}  // namespace

ReplayEnd replayStalls(size_t count, std::span<const WaitRule> rules, const StallSettings& settings, int64_t& budget,
                       Schedule& schedule) {
  if (settings.scheduling == Scheduling::PlainWaits) return ReplayEnd::Refused;
  constexpr int64_t costOfPair = 8;
  for (const WaitRule& rule : rules) budget -= std::ssize(rule.members) * std::ssize(rule.waiters) * costOfPair;
  if (budget <= 0) return ReplayEnd::TooLarge;
  Replay replay(count, settings, budget);
  replay.addRules(rules);
  return replay.run(schedule);
}

}  // namespace afv::testng
