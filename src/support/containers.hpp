#pragma once

#include <iterator>
#include <vector>

namespace afv {

/// Moves the items of `part` to the end of `all`.
template <class Item>
void append(std::vector<Item>& all, std::vector<Item> part) {
  all.insert(all.end(), std::make_move_iterator(part.begin()), std::make_move_iterator(part.end()));
}

}  // namespace afv
