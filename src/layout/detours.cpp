// Finds a free way down past the cards for each arrow that had no say in where they stand.

#include "layout/detours.hpp"

#include <algorithm>
#include <cstdlib>
#include <iterator>

namespace afv::layout {
namespace {

/// Two such stretches side by side leave one x free between cards.
constexpr int cardClearance = cardGap / 2 - 1;
constexpr int detourPitch = 6;
constexpr int mostSharedLines = 8;
/// How often a row may be looked at, for each node and link, so that the cost stays linear.
constexpr int64_t looksPerElement = 24;
constexpr int64_t leastLooks = 20'000;

}  // namespace

Clearings::Clearings(const Graph& graph, const Grid& grid, std::span<const Box> items)
    : taken_(grid.rows.size()),
      allowance_(leastLooks + looksPerElement * (std::ssize(graph.nodes) + std::ssize(graph.links))) {
  for (LayoutIndex row = 0; row < grid.rows.size(); ++row)
    for (const LayoutIndex item : grid.rows[row]) {
      // Whether a stack reaches down into this row is not known yet, and it gives way to a detour.
      if (!grid.isTrunk(item) && grid.rowOf(item) != row) continue;
      const int clearance = grid.isTrunk(item) ? detourPitch / 2 : cardClearance;
      taken_[row].emplace_hint(taken_[row].end(), items[item].x - clearance, items[item].right() + clearance);
      rightmost_ = std::max(rightmost_, items[item].right() + clearance);
    }
}

int Clearings::nearestFree(RowRange rows, int x, bool goesRight) {
  const LayoutIndex count = rows.last - rows.first + 1;
  for (LayoutIndex step = 0, freeRows = 0; freeRows < count && x >= 0 && allowance_ > 0; --allowance_) {
    const std::map<int, int>& taken = taken_[rows.first + step];
    const auto next = taken.upper_bound(x);
    if (next != taken.begin() && std::prev(next)->second >= x) {
      x = goesRight ? std::prev(next)->second + 1 : std::prev(next)->first - 1;
      freeRows = 0;
    } else {
      ++freeRows;
      step = (step + 1) % count;
    }
  }
  return x;
}

int Clearings::take(const Bundle& detour, const Box& from, const Box& to) {
  const int beside = to.centre() < from.centre() ? from.x - cardClearance - 1 : from.right() + cardClearance + 1;
  // With one more row, it cannot seem to go on in another that starts where it ends.
  const RowRange rows{detour.rows.first, std::min(detour.rows.last + 1, static_cast<LayoutIndex>(taken_.size() - 1))};
  const int right = nearestFree(rows, std::max(beside, 0), true);
  const int left = nearestFree(rows, beside, false);
  if (allowance_ <= 0) return rightmost_ + detourPitch * (1 + sharedCount_++ % mostSharedLines);
  const auto lengthBy = [&](int x) { return std::abs(x - from.centre()) + std::abs(x - to.centre()); };
  const int x = left > 0 && lengthBy(left) < lengthBy(right) ? left : right;
  for (LayoutIndex row = rows.first; row <= rows.last; ++row) {
    std::map<int, int>& taken = taken_[row];
    const auto next = taken.upper_bound(x);
    const int first = next == taken.begin() ? -detourPitch : std::prev(next)->second + 1;
    const int last = next == taken.end() ? x + detourPitch : next->first - 1;
    taken.emplace_hint(next, std::max(first, x - detourPitch + 1), std::min(last, x + detourPitch - 1));
  }
  rightmost_ = std::max(rightmost_, x);
  return x;
}

bool Clearings::isTaken(LayoutIndex row, const Box& box) const {
  const auto next = taken_[row].upper_bound(box.right());
  return next != taken_[row].begin() && std::prev(next)->second >= box.x;
}

}  // namespace afv::layout
