// Keeps the neighbours of every row apart, and finds how far left and right each item can stand.

#include "layout/spacing.hpp"

#include <algorithm>

namespace afv::layout {

Spacing::Spacing(const Grid& grid, const std::function<int(LayoutIndex, size_t)>& distance,
                 const std::function<int(LayoutIndex)>& margin)
    : leftmost_(grid.rowsOf.size()), rightmost_(grid.rowsOf.size()) {
  const auto count = static_cast<LayoutIndex>(grid.rowsOf.size());
  const Slots slots(grid);
  std::vector<NeighbourPair> pairOf(slots.size(), {.right = none});
  std::vector<uint32_t> waitsFor(count);
  for (LayoutIndex row = 0; row < grid.rows.size(); ++row) {
    const std::vector<LayoutIndex>& items = grid.rows[row];
    for (size_t place = 1; place < items.size(); ++place) {
      pairOf[slots.of(items[place - 1], row)] = {items[place - 1], items[place], distance(row, place)};
      ++waitsFor[items[place]];
    }
  }
  std::vector<LayoutIndex> ready;
  for (LayoutIndex item = 0; item < count; ++item)
    if (waitsFor[item] == 0) ready.push_back(item);
  while (!ready.empty()) {
    const LayoutIndex left = ready.back();
    ready.pop_back();
    order_.push_back(left);
    for (LayoutIndex row = grid.rowsOf[left].first; row <= grid.rowsOf[left].last; ++row) {
      const NeighbourPair& pair = pairOf[slots.of(left, row)];
      if (pair.right == none) continue;
      pairs_.push_back(pair);
      if (--waitsFor[pair.right] == 0) ready.push_back(pair.right);
    }
  }

  for (LayoutIndex item = 0; item < count; ++item) leftmost_[item] = margin(item);
  pushRight(leftmost_);
  for (LayoutIndex item = 0; item < count; ++item) width_ = std::max(width_, leftmost_[item] + margin(item));
  for (LayoutIndex item = 0; item < count; ++item) rightmost_[item] = width_ - margin(item);
  pushLeft(rightmost_);
}

std::vector<int> Spacing::settle(std::vector<int> wanted) const {
  for (size_t item = 0; item < wanted.size(); ++item)
    wanted[item] = std::clamp(wanted[item], leftmost_[item], rightmost_[item]);
  // Each way of making room keeps all distances, so their mean does too, and it favours neither side.
  std::vector<int> pushed = wanted;
  pushRight(pushed);
  pushLeft(wanted);
  for (size_t item = 0; item < wanted.size(); ++item) wanted[item] = (wanted[item] + pushed[item]) / 2;
  return wanted;
}

void Spacing::moveEach(std::vector<int>& places, const std::function<int(LayoutIndex)>& wantedFor) const {
  std::vector<int> least = leftmost_;
  auto first = pairs_.begin();
  for (const LayoutIndex item : order_) {
    int most = rightmost_[item];
    auto end = first;
    for (; end != pairs_.end() && end->left == item; ++end) most = std::min(most, places[end->right] - end->distance);
    places[item] = std::max(least[item], std::min(wantedFor(item), most));
    for (; first != end; ++first) least[first->right] = std::max(least[first->right], places[item] + first->distance);
  }
}

void Spacing::pushRight(std::vector<int>& places) const {
  for (const auto& [left, right, distance] : pairs_) places[right] = std::max(places[right], places[left] + distance);
}

void Spacing::pushLeft(std::vector<int>& places) const {
  for (size_t pair = pairs_.size(); pair-- > 0;) {
    const auto& [left, right, distance] = pairs_[pair];
    places[left] = std::min(places[left], places[right] - distance);
  }
}

}  // namespace afv::layout
