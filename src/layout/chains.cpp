// Joins items that hang one below the other into chains, so that a whole branch can be moved at once.

#include "layout/chains.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

namespace afv::layout {
namespace {

/// The places of a segment's upper and lower end in their rows.
using SegmentEnds = std::pair<LayoutIndex, LayoutIndex>;

class SegmentPicker {
 public:
  SegmentPicker(const Grid& grid, const SegmentChoice& choose)
      : grid_(grid), choose_(choose), upperPlace_(grid.rowsOf.size()), lowerPlace_(grid.rowsOf.size()) {}

  /// Segments to the next row that neither cross nor meet. The trunks are among them.
  const std::vector<SegmentEnds>& pickBelow(LayoutIndex row) {
    for (LayoutIndex place = 0; const LayoutIndex item : grid_.rows[row]) upperPlace_[item] = place++;
    for (LayoutIndex place = 0; const LayoutIndex item : grid_.rows[row + 1]) lowerPlace_[item] = place++;
    const auto endsOf = [&](const Segment& segment) {
      return SegmentEnds{upperPlace_[segment.upper], lowerPlace_[segment.lower]};
    };
    picked_.clear();
    candidates_.clear();
    for (const Segment& segment : grid_.segments[row]) {
      if (segment.upper == segment.lower)
        picked_.push_back(endsOf(segment));
      else
        candidates_.push_back(segment);
    }
    choose_(candidates_);
    std::ranges::sort(picked_);
    const auto isLeftOf = [](SegmentEnds a, SegmentEnds b) { return a.first < b.first && a.second < b.second; };
    for (const Segment& segment : candidates_) {
      const SegmentEnds candidate = endsOf(segment);
      const auto next = std::ranges::lower_bound(picked_, candidate);
      if (next != picked_.end() && !isLeftOf(candidate, *next)) continue;
      if (next == picked_.begin() || isLeftOf(*std::prev(next), candidate)) picked_.insert(next, candidate);
    }
    return picked_;
  }

 private:
  const Grid& grid_;
  const SegmentChoice& choose_;
  std::vector<LayoutIndex> upperPlace_;
  std::vector<LayoutIndex> lowerPlace_;
  std::vector<Segment> candidates_;
  std::vector<SegmentEnds> picked_;
};

}  // namespace

Chains joinChains(const Grid& grid, const SegmentChoice& choose) {
  Grid coarse{.rows = grid.rows, .segments = grid.segments};
  std::vector<LayoutIndex> chainOf(grid.rowsOf.size(), none);
  SegmentPicker picker(grid, choose);
  for (LayoutIndex row = 0; row < grid.rows.size(); ++row) {
    for (LayoutIndex& item : coarse.rows[row]) {
      if (chainOf[item] == none) {
        chainOf[item] = static_cast<LayoutIndex>(coarse.rowsOf.size());
        coarse.rowsOf.push_back({row, row});
      }
      item = chainOf[item];
      coarse.rowsOf[item].last = row;
    }
    if (row + 1 == grid.rows.size()) break;
    for (const auto& [upper, lower] : picker.pickBelow(row))
      chainOf[grid.rows[row + 1][lower]] = coarse.rows[row][upper];
  }
  for (std::vector<Segment>& segments : coarse.segments)
    for (Segment& segment : segments) segment = {chainOf[segment.upper], chainOf[segment.lower]};
  return {std::move(coarse), std::move(chainOf)};
}

void followChains(Grid& grid, const Chains& chains) {
  std::vector<LayoutIndex> itemOf(chains.grid.rowsOf.size());
  for (size_t row = 0; row < grid.rows.size(); ++row) {
    for (const LayoutIndex item : grid.rows[row]) itemOf[chains.chainOf[item]] = item;
    std::ranges::transform(chains.grid.rows[row], grid.rows[row].begin(),
                           [&](LayoutIndex chain) { return itemOf[chain]; });
  }
}

}  // namespace afv::layout
