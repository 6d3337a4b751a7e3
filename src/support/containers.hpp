#pragma once

#include <algorithm>
#include <functional>
#include <iterator>
#include <type_traits>
#include <utility>
#include <vector>

#include "support/hash_map.hpp"

namespace afv {

/// Moves the items of `part` to the end of `all`.
template <class Item>
void append(std::vector<Item>& all, std::vector<Item> part) {
  if (all.capacity() == 0)
    all = std::move(part);
  else
    all.insert(all.end(), std::make_move_iterator(part.begin()), std::make_move_iterator(part.end()));
}

/// Sorts the items by their keys, and keeps one item for each key.
template <class Item, class KeyOf = std::identity>
void sortWithoutRepeats(std::vector<Item>& items, KeyOf keyOf = {}) {
  std::ranges::sort(items, {}, keyOf);
  items.erase(std::ranges::unique(items, {}, keyOf).begin(), items.end());
}

/// Keeps the first of all items that have the same key.
template <class Item, class KeyOf = std::identity>
void dropRepeats(std::vector<Item>& items, KeyOf keyOf = {}) {
  if (items.size() < 2) return;
  HashSet<std::remove_cvref_t<std::invoke_result_t<KeyOf, const Item&>>> seen(items.size() * 2);
  std::erase_if(items, [&](const Item& item) { return !seen.insert(std::invoke(keyOf, item)).second; });
}

}  // namespace afv
