// Sweeps down and up the rows, moving each item to the mean place of its neighbours in the row before.

#include <algorithm>
#include <limits>
#include <utility>

#include "layout/grid.hpp"

namespace afv::layout {
namespace {

constexpr int mostSweeps = 12;
constexpr int mostSweepsWithoutGain = 4;

class RowSorter {
 public:
  explicit RowSorter(Grid& grid) : grid_(grid), place_(grid.rowsOf.size()), pulls_(grid.rowsOf.size()) {}

  void sweep(bool isDownwards) {
    const size_t count = grid_.rows.size();
    for (size_t step = 1; step < count; ++step) {
      const size_t row = isDownwards ? step : count - 1 - step;
      sortRow(static_cast<LayoutIndex>(row), static_cast<LayoutIndex>(isDownwards ? row - 1 : row + 1));
    }
  }

  uint64_t countCrossings() {
    uint64_t crossings = 0;
    for (LayoutIndex row = 0; row + 1 < grid_.rows.size(); ++row) crossings += crossingsBelow(row);
    return crossings;
  }

 private:
  struct NeighbourPlaces {
    double sum = 0;
    uint32_t count = 0;
  };

  void notePlaces(LayoutIndex row) {
    LayoutIndex place = 0;
    for (const LayoutIndex item : grid_.rows[row]) place_[item] = place++;
  }

  void sortRow(LayoutIndex row, LayoutIndex settled) {
    std::vector<LayoutIndex>& items = grid_.rows[row];
    if (items.size() < 2) return;
    notePlaces(settled);
    for (const LayoutIndex item : items) pulls_[item] = {};
    for (const Segment& segment : grid_.segments[std::min(row, settled)]) {
      const auto [item, neighbour] =
          settled < row ? std::pair(segment.lower, segment.upper) : std::pair(segment.upper, segment.lower);
      // A trunk that comes from the settled row follows only itself.
      const RowRange& rows = grid_.rowsOf[item];
      if (item != neighbour && rows.first <= settled && settled <= rows.last) continue;
      pulls_[item].sum += place_[neighbour];
      ++pulls_[item].count;
    }
    // An item that nothing pulls keeps its place.
    pulled_.clear();
    for (LayoutIndex place = 0; place < items.size(); ++place)
      if (const NeighbourPlaces& pull = pulls_[items[place]]; pull.count > 0)
        pulled_.push_back({pull.sum / pull.count, place, items[place]});
    std::ranges::sort(pulled_, {}, [](const ItemWithGoal& one) { return std::pair(one.goal, one.place); });
    auto next = pulled_.begin();
    for (LayoutIndex& item : items)
      if (pulls_[item].count > 0) item = (next++)->item;
  }

  /// Counts the pairs of segments whose ends are in opposite order, with a Fenwick tree.
  uint64_t crossingsBelow(LayoutIndex row) {
    const std::vector<Segment>& segments = grid_.segments[row];
    if (segments.size() < 2) return 0;
    ends_.resize(segments.size());
    notePlaces(row);
    for (size_t segment = 0; segment < segments.size(); ++segment)
      ends_[segment].first = place_[segments[segment].upper];
    notePlaces(row + 1);
    for (size_t segment = 0; segment < segments.size(); ++segment)
      ends_[segment].second = place_[segments[segment].lower];
    std::ranges::sort(ends_);
    tree_.assign(grid_.rows[row + 1].size() + 1, 0);
    uint64_t crossings = 0;
    uint64_t seen = 0;
    for (const auto& [upper, lower] : ends_) {
      crossings += seen++;
      for (size_t at = lower + 1; at > 0; at &= at - 1) crossings -= tree_[at];
      for (size_t at = lower + 1; at < tree_.size(); at += at & (~at + 1)) ++tree_[at];
    }
    return crossings;
  }

  struct ItemWithGoal {
    double goal = 0;
    LayoutIndex place = 0;
    LayoutIndex item = 0;
  };

  Grid& grid_;
  std::vector<LayoutIndex> place_;
  std::vector<NeighbourPlaces> pulls_;
  std::vector<ItemWithGoal> pulled_;
  std::vector<std::pair<LayoutIndex, LayoutIndex>> ends_;
  std::vector<uint32_t> tree_;
};

}  // namespace

uint64_t countCrossings(Grid& grid) { return RowSorter(grid).countCrossings(); }

uint64_t orderBySweeps(Grid& grid) {
  RowSorter sorter(grid);
  std::vector<std::vector<LayoutIndex>> best;
  uint64_t fewest = std::numeric_limits<uint64_t>::max();
  int lastGain = 0;
  for (int sweep = 0; sweep < mostSweeps && sweep - lastGain <= mostSweepsWithoutGain; ++sweep) {
    sorter.sweep(sweep % 2 == 0);
    const uint64_t crossings = sorter.countCrossings();
    if (crossings == 0) return 0;
    if (crossings >= fewest) continue;
    fewest = crossings;
    lastGain = sweep;
    best = grid.rows;
  }
  grid.rows = std::move(best);
  return fewest;
}

}  // namespace afv::layout
