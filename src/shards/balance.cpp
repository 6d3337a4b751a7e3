// Divides units among shards: the costliest first, each to the shard that then costs least. Afterwards the costliest
// shard gives away or swaps units for as long as that helps.
#include "shards/balance.hpp"

#include <algorithm>
#include <limits>
#include <utility>

#include "support/hash_map.hpp"

namespace afv::shards {
namespace {

constexpr size_t noUnit = std::numeric_limits<size_t>::max();

class Load {
 public:
  explicit Load(const Costs& costs) : costs_(&costs) {}

  int64_t cost() const { return cost_; }
  const std::vector<size_t>& units() const { return units_; }

  /// Either may be `noUnit`.
  int64_t costAfterSwap(size_t out, size_t in) const {
    const Costs::OfUnit none;
    const Costs::OfUnit& leaving = out == noUnit ? none : costs_->units[out];
    const Costs::OfUnit& coming = in == noUnit ? none : costs_->units[in];
    int64_t cost = cost_ - leaving.own + coming.own;
    for (const size_t shared : leaving.shared)
      if (users_.at(shared) == 1 && std::ranges::count(coming.shared, shared) == 0) cost -= costs_->shared[shared];
    for (const size_t shared : coming.shared)
      if (!users_.contains(shared)) cost += costs_->shared[shared];
    return cost;
  }

  void exchange(size_t out, size_t in) {
    cost_ = costAfterSwap(out, in);
    if (out != noUnit) {
      std::erase(units_, out);
      for (const size_t shared : costs_->units[out].shared)
        if (--users_[shared] == 0) users_.erase(shared);
    }
    if (in == noUnit) return;
    units_.push_back(in);
    for (const size_t shared : costs_->units[in].shared) ++users_[shared];
  }

 private:
  const Costs* costs_;
  int64_t cost_ = 0;
  std::vector<size_t> units_;
  HashMap<size_t, size_t> users_;  ///< How many of its units need a shared cost.
};

/// Makes the one swap that relieves the costliest shard most. Each swap that it looks at uses up one of `tries`.
bool relieveCostliest(std::vector<Load>& loads, size_t& tries) {
  Load& costliest = *std::ranges::max_element(loads, {}, &Load::cost);
  struct {
    int64_t cost = 0;
    Load* other = nullptr;
    size_t given = noUnit;
    size_t taken = noUnit;
  } best{costliest.cost()};
  for (Load& other : loads) {
    if (&other == &costliest) continue;
    for (const size_t given : costliest.units()) {
      for (size_t index = 0; index <= other.units().size() && tries > 0; ++index, --tries) {
        const size_t taken = index == 0 ? noUnit : other.units()[index - 1];
        const int64_t cost = std::max(costliest.costAfterSwap(given, taken), other.costAfterSwap(taken, given));
        if (cost < best.cost) best = {cost, &other, given, taken};
      }
    }
  }
  if (!best.other) return false;
  costliest.exchange(best.given, best.taken);
  best.other->exchange(best.taken, best.given);
  return true;
}

}  // namespace

int64_t Costs::alone(size_t unit) const { return Load(*this).costAfterSwap(noUnit, unit); }

int64_t Costs::ofAll() const {
  Load all(*this);
  for (size_t unit = 0; unit < units.size(); ++unit) all.exchange(noUnit, unit);
  return all.cost();
}

int64_t Costs::lowerBound(size_t shardCount) const {
  if (units.empty()) return 0;
  const auto shareOf = [count = static_cast<int64_t>(shardCount)](int64_t sum) { return (sum + count - 1) / count; };
  int64_t costliest = 0;
  int64_t ownCosts = 0;
  int64_t leastShared = std::numeric_limits<int64_t>::max();
  for (size_t unit = 0; unit < units.size(); ++unit) {
    costliest = std::max(costliest, alone(unit));
    ownCosts += units[unit].own;
    leastShared = std::min(leastShared, alone(unit) - units[unit].own);
  }
  return std::max({costliest, shareOf(ofAll()), shareOf(ownCosts) + leastShared});
}

Balance balance(const Costs& costs, size_t shardCount) {
  std::vector<std::pair<int64_t, size_t>> byCost;
  byCost.reserve(costs.units.size());
  for (size_t unit = 0; unit < costs.units.size(); ++unit) byCost.emplace_back(-costs.alone(unit), unit);
  std::ranges::sort(byCost);
  std::vector<Load> loads(shardCount, Load(costs));
  for (const auto& entry : byCost) {
    const size_t unit = entry.second;
    const auto costWithUnit = [&](const Load& load) {
      return std::pair(load.costAfterSwap(noUnit, unit), load.units().size());
    };
    std::ranges::min_element(loads, {}, costWithUnit)->exchange(noUnit, unit);
  }
  // With many units the first pass is close to the best already, and a search for more must not take long.
  size_t tries = 2'000'000;
  const int64_t best = costs.lowerBound(shardCount);
  while (std::ranges::max_element(loads, {}, &Load::cost)->cost() > best && relieveCostliest(loads, tries)) {
  }

  Balance result{.shardOfUnit = std::vector<size_t>(costs.units.size())};
  for (const Load& load : loads) {
    for (const size_t unit : load.units()) result.shardOfUnit[unit] = result.costOfShard.size();
    result.costOfShard.push_back(load.cost());
  }
  return result;
}

}  // namespace afv::shards
