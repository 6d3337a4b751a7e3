// Keeps the neighbours of every row apart, and finds how far left and right each item can stand.

#include "layout/spacing.hpp"

#include <algorithm>

namespace afv::layout {

Spacing::Spacing(const Grid& grid, const std::function<int(LayoutIndex, LayoutIndex)>& distance,
                 const std::function<int(LayoutIndex)>& margin)
    : leftmost_(grid.rowsOf.size()), rightmost_(grid.rowsOf.size()) {
  const auto count = static_cast<LayoutIndex>(grid.rowsOf.size());
  const Slots slots(grid);
  std::vector<LayoutIndex> rightOf(slots.size(), none);
  std::vector<uint32_t> waitsFor(count);
  for (LayoutIndex row = 0; row < grid.rows.size(); ++row) {
    const std::vector<LayoutIndex>& items = grid.rows[row];
    for (size_t place = 1; place < items.size(); ++place) {
      rightOf[slots.of(items[place - 1], row)] = items[place];
      ++waitsFor[items[place]];
    }
  }
  std::vector<LayoutIndex> ready;
  for (LayoutIndex item = 0; item < count; ++item)
    if (waitsFor[item] == 0) ready.push_back(item);
  while (!ready.empty()) {
    const LayoutIndex left = ready.back();
    ready.pop_back();
    for (LayoutIndex row = grid.rowsOf[left].first; row <= grid.rowsOf[left].last; ++row) {
      const LayoutIndex right = rightOf[slots.of(left, row)];
      if (right == none) continue;
      pairs_.push_back({left, right, distance(left, right)});
      if (--waitsFor[right] == 0) ready.push_back(right);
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
