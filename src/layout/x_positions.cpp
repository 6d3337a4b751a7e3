// Gives each item of the ordered rows its x, as near to its neighbours above and below as there is room for.

#include <algorithm>
#include <numeric>
#include <utility>

#include "layout/grid.hpp"
#include "layout/spacing.hpp"

namespace afv::layout {
namespace {

size_t cardsIn(const Grid& grid, const std::vector<LayoutIndex>& row) {
  return static_cast<size_t>(std::ranges::count_if(row, [&](LayoutIndex item) { return !grid.isTrunk(item); }));
}

/// Cards left of a trunk in one row and right of it in the next add up. If they exceed the columns, each trunk gets one
/// gutter and each card one column. A single column has all its trunks on the right, so that it stays straight.
void keepWithinColumns(Grid& grid, uint32_t limit) {
  if (grid.rowsOf.size() == grid.nodeCount) return;
  const bool isChain = std::ranges::all_of(grid.rows, [&](const auto& row) { return cardsIn(grid, row) == 1; });
  const int64_t columns = isChain ? 1 : limit;
  // In half columns.
  const auto margin = [&](LayoutIndex item) { return grid.isTrunk(item) ? 0 : 1; };
  const Spacing spacing(
      grid, [&](LayoutIndex left, LayoutIndex right) { return margin(left) + margin(right); }, margin);
  if (!isChain && spacing.width() <= 2 * columns) return;

  const int64_t width = spacing.width();
  const auto squeezed = [&](LayoutIndex item) { return (spacing.leftmost(item) + spacing.rightmost(item)) * columns; };
  std::vector<std::pair<int64_t, size_t>> placeOf(grid.rowsOf.size());  // The half column, then the place so far.
  for (std::vector<LayoutIndex>& row : grid.rows) {
    auto cardsLeft = static_cast<int64_t>(cardsIn(grid, row));
    int64_t column = -1;
    for (size_t place = 0; place < row.size(); ++place) {
      const LayoutIndex item = row[place];
      if (grid.isTrunk(item)) {
        placeOf[item] = {isChain ? 2 : 2 * ((squeezed(item) + width) / (2 * width)), place};
      } else {
        column = std::clamp(squeezed(item) / (2 * width), column + 1, columns - cardsLeft--);
        placeOf[item] = {2 * column + 1, place};
      }
    }
    std::ranges::sort(row, {}, [&](LayoutIndex item) { return placeOf[item]; });
  }
}

/// Many trunks side by side move closer together.
int trunkPitch(const Grid& grid) {
  size_t most = 1;
  for (const std::vector<LayoutIndex>& row : grid.rows) most = std::max(most, row.size() - cardsIn(grid, row));
  return static_cast<int>(std::clamp<size_t>(40 / most, 3, 8));
}

class Placer {
 public:
  Placer(const Grid& grid, int cardWidth)
      : grid_(grid),
        cardWidth_(cardWidth),
        trunkPitch_(trunkPitch(grid)),
        spacing_(
            grid, [this](LayoutIndex left, LayoutIndex right) { return distance(left, right); },
            [this](LayoutIndex item) { return grid_.isTrunk(item) ? 0 : cardWidth_ / 2; }),
        wanted_(grid.rowsOf.size(), spacing_.width() / 2),
        pulls_(grid.rowsOf.size()) {}

  std::vector<int> place() {
    const auto count = static_cast<LayoutIndex>(grid_.rows.size());
    spread(0, none);
    for (int round = 0; round < 2; ++round) {
      for (LayoutIndex row = 1; row < count; ++row) follow(row, row - 1);
      for (LayoutIndex row = count - 1; row > 0; --row) follow(row - 1, row);
    }
    for (LayoutIndex row = 1; row < count; ++row) follow(row, row - 1);
    return spacing_.settle(wanted_);
  }

 private:
  /// The mean place of an item's neighbours of the most telling kind.
  struct NeighbourPull {
    int rank = -1;
    int64_t sum = 0;
    int count = 0;
  };

  int distance(LayoutIndex left, LayoutIndex right) const {
    if (grid_.isTrunk(left) && grid_.isTrunk(right)) return trunkPitch_;
    return (cardWidth_ + cardGap) / (grid_.isTrunk(left) || grid_.isTrunk(right) ? 2 : 1);
  }

  bool isIn(LayoutIndex item, LayoutIndex row) const {
    return grid_.rowsOf[item].first <= row && row <= grid_.rowsOf[item].last;
  }

  void follow(LayoutIndex row, LayoutIndex settled) {
    for (const LayoutIndex item : grid_.rows[row]) pulls_[item] = {};
    for (const Segment& segment : grid_.segments[std::min(row, settled)]) {
      const auto [item, neighbour] =
          settled < row ? std::pair(segment.lower, segment.upper) : std::pair(segment.upper, segment.lower);
      const int rank = (segment.isWeak ? 0 : 2) + (grid_.isTrunk(neighbour) ? 0 : 1);
      NeighbourPull& pull = pulls_[item];
      if (rank < pull.rank || isIn(item, settled)) continue;
      if (rank > pull.rank) pull = {rank};
      pull.sum += wanted_[neighbour];
      ++pull.count;
    }
    for (const LayoutIndex item : grid_.rows[row])
      if (const NeighbourPull& pull = pulls_[item]; pull.count > 0)
        wanted_[item] = static_cast<int>(pull.sum / pull.count);
    spread(row, settled);
  }

  /// The cards of a band stand in a centred table.
  void alignWithBand(LayoutIndex row) {
    const std::vector<LayoutIndex>& fullRow = grid_.rows[grid_.bands[grid_.bandOfRow[row]].rows.first];
    const int pitch = cardWidth_ + cardGap;
    int x = (spacing_.width() - static_cast<int>(cardsIn(grid_, fullRow) - 1) * pitch) / 2;
    for (const LayoutIndex item : grid_.rows[row])
      if (!grid_.isTrunk(item)) wanted_[item] = std::exchange(x, x + pitch);
  }

  /// Makes room within one row, as Spacing::settle does for all. Trunks that come from the settled row stay.
  void spread(LayoutIndex row, LayoutIndex settled) {
    if (grid_.bandOfRow[row] != none) alignWithBand(row);
    const std::vector<LayoutIndex>& items = grid_.rows[row];
    const auto allowed = [&](LayoutIndex item) {
      return std::clamp(wanted_[item], spacing_.leftmost(item), spacing_.rightmost(item));
    };
    pushed_.resize(items.size());
    for (size_t place = 0; place < items.size(); ++place) {
      pushed_[place] = allowed(items[place]);
      if (place > 0)
        pushed_[place] = std::max(pushed_[place], pushed_[place - 1] + distance(items[place - 1], items[place]));
    }
    int limit = spacing_.width();
    for (size_t place = items.size(); place-- > 0;) {
      const LayoutIndex item = items[place];
      const int x = std::min(allowed(item), limit);
      if (place > 0) limit = x - distance(items[place - 1], item);
      if (!isIn(item, settled)) wanted_[item] = std::midpoint(x, pushed_[place]);
    }
  }

  const Grid& grid_;
  int cardWidth_;
  int trunkPitch_;
  Spacing spacing_;
  std::vector<int> wanted_;
  std::vector<NeighbourPull> pulls_;
  std::vector<int> pushed_;
};

}  // namespace

std::vector<int> placeItems(Grid& grid, const LayoutOptions& options) {
  keepWithinColumns(grid, options.columns);
  return Placer(grid, options.cardWidth).place();
}

}  // namespace afv::layout
