#pragma once

#include <algorithm>
#include <map>
#include <utility>
#include <vector>

#include "changes/sides.hpp"
#include "changes/step_pairs.hpp"
#include "support/hash_map.hpp"

namespace afv::changes {

/// Pairs the runs or contexts of two sides in rounds, each of which takes what the earlier ones have left.
template <class Item>
class Pairing {
 public:
  Pairing(const std::vector<Item>& before, const std::vector<Item>& after) {
    for (const Item& item : before) unpaired_.push_back(&item);
    for (const Item& item : after) pairs_.push_back({.after = &item});
  }

  /// Of several with one key, the first goes with the first.
  Pairing& by(const auto& keyOf) {
    std::multimap<decltype(keyOf(std::declval<const Item&>())), Sides<const Item*>*> open;
    for (Sides<const Item*>& pair : pairs_)
      if (!pair.before) open.emplace(keyOf(*pair.after), &pair);
    std::erase_if(unpaired_, [&](const Item* item) {
      const auto found = open.lower_bound(keyOf(*item));
      if (found == open.end() || found->first != keyOf(*item)) return false;
      found->second->before = item;
      open.erase(found);
      return true;
    });
    return *this;
  }

  /// Takes two for the same if they have the same key, and each has at least half of the other's steps.
  Pairing& byMostSteps(const auto& keyOf) {
    HashMap<StepNumber, std::vector<size_t>> holders;
    for (size_t index = 0; index < pairs_.size() && !unpaired_.empty(); ++index)
      if (!pairs_[index].before)
        for (const StepNumber step : pairs_[index].after->steps) holders[step].push_back(index);
    std::erase_if(unpaired_, [&](const Item* item) {
      std::map<size_t, size_t> shared;
      for (const StepNumber step : item->steps)
        for (const size_t index : holders[step])
          if (!pairs_[index].before && keyOf(*pairs_[index].after) == keyOf(*item)) ++shared[index];
      const auto best = std::ranges::max_element(shared, {}, [](const auto& entry) { return entry.second; });
      if (best == shared.end()) return false;
      Sides<const Item*>& pair = pairs_[best->first];
      if (2 * best->second < std::max(item->steps.size(), pair.after->steps.size())) return false;
      pair.before = item;
      return true;
    });
    return *this;
  }

  /// Those of the later side in its order, and then those that it lacks.
  std::vector<Sides<const Item*>> take() {
    for (const Item* item : unpaired_) pairs_.push_back({.before = item});
    return std::move(pairs_);
  }

 private:
  std::vector<const Item*> unpaired_;
  std::vector<Sides<const Item*>> pairs_;
};

}  // namespace afv::changes
