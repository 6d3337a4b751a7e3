#include <algorithm>
#include <numeric>
#include <utility>

#include "layout/grid.hpp"
#include "layout/spacing.hpp"

namespace afv::layout {
namespace {

size_t cardsIn(const Grid& grid, const std::vector<Index>& row) {
  return static_cast<size_t>(std::ranges::count_if(row, [&](Index item) { return !grid.isTrunk(item); }));
}

/// Cards left of a trunk in one row and right of it in the next add up. If they exceed the columns, each trunk gets one
/// gutter and each card one column. A single column has all its trunks on the right, so that it stays straight.
void keepWithinColumns(Grid& grid, uint32_t limit) {
  if (grid.rowsOf.size() == grid.nodeCount) return;
  const bool isChain = std::ranges::all_of(grid.rows, [&](const auto& row) { return cardsIn(grid, row) == 1; });
  const int64_t columns = isChain ? 1 : limit;
  // In half columns.
  const auto margin = [&](Index item) { return grid.isTrunk(item) ? 0 : 1; };
  const Spacing spacing(grid, [&](Index left, Index right) { return margin(left) + margin(right); }, margin);
  if (!isChain && spacing.width() <= 2 * columns) return;

  const int64_t width = spacing.width();
  const auto squeezed = [&](Index item) { return (spacing.leftmost(item) + spacing.rightmost(item)) * columns; };
  std::vector<std::pair<int64_t, size_t>> placeOf(grid.rowsOf.size());  // The half column, then the place so far.
  for (std::vector<Index>& row : grid.rows) {
    auto cardsLeft = static_cast<int64_t>(cardsIn(grid, row));
    int64_t column = -1;
    for (size_t place = 0; place < row.size(); ++place) {
      const Index item = row[place];
      if (grid.isTrunk(item)) {
        placeOf[item] = {isChain ? 2 : 2 * ((squeezed(item) + width) / (2 * width)), place};
      } else {
        column = std::clamp(squeezed(item) / (2 * width), column + 1, columns - cardsLeft--);
        placeOf[item] = {2 * column + 1, place};
      }
    }
    std::ranges::sort(row, {}, [&](Index item) { return placeOf[item]; });
  }
}

/// Many trunks side by side move closer together.
int trunkPitch(const Grid& grid) {
  size_t most = 1;
  for (const std::vector<Index>& row : grid.rows) most = std::max(most, row.size() - cardsIn(grid, row));
  return static_cast<int>(std::clamp<size_t>(40 / most, 3, 8));
}

class Placer {
 public:
  Placer(const Grid& grid, int cardWidth)
      : grid_(grid),
        cardWidth_(cardWidth),
        trunkPitch_(trunkPitch(grid)),
        spacing_(
            grid, [this](Index left, Index right) { return distance(left, right); },
            [this](Index item) { return grid_.isTrunk(item) ? 0 : cardWidth_ / 2; }),
        wanted_(grid.rowsOf.size(), spacing_.width() / 2),
        pulls_(grid.rowsOf.size()) {}

  std::vector<int> place() {
    const auto count = static_cast<Index>(grid_.rows.size());
    spread(0, none);
    for (int round = 0; round < 2; ++round) {
      for (Index row = 1; row < count; ++row) follow(row, row - 1);
      for (Index row = count - 1; row > 0; --row) follow(row - 1, row);
    }
    for (Index row = 1; row < count; ++row) follow(row, row - 1);
    return spacing_.settle(wanted_);
  }

 private:
  /// The mean place of an item's neighbours of the most telling kind.
  struct Pull {
    int rank = -1;
    int64_t sum = 0;
    int count = 0;
  };

  int distance(Index left, Index right) const {
    if (grid_.isTrunk(left) && grid_.isTrunk(right)) return trunkPitch_;
    return (cardWidth_ + cardGap) / (grid_.isTrunk(left) || grid_.isTrunk(right) ? 2 : 1);
  }

  bool isIn(Index item, Index row) const { return grid_.rowsOf[item].first <= row && row <= grid_.rowsOf[item].last; }

  void follow(Index row, Index settled) {
    for (const Index item : grid_.rows[row]) pulls_[item] = {};
    for (const Hop& hop : grid_.hops[std::min(row, settled)]) {
      const auto [item, neighbour] = settled < row ? std::pair(hop.lower, hop.upper) : std::pair(hop.upper, hop.lower);
      const int rank = (hop.isWeak ? 0 : 2) + (grid_.isTrunk(neighbour) ? 0 : 1);
      Pull& pull = pulls_[item];
      if (rank < pull.rank || isIn(item, settled)) continue;
      if (rank > pull.rank) pull = {rank};
      pull.sum += wanted_[neighbour];
      ++pull.count;
    }
    for (const Index item : grid_.rows[row])
      if (const Pull& pull = pulls_[item]; pull.count > 0) wanted_[item] = static_cast<int>(pull.sum / pull.count);
    spread(row, settled);
  }

  /// The cards of a band stand in a centred table.
  void alignWithBand(Index row) {
    const std::vector<Index>& fullRow = grid_.rows[grid_.bands[grid_.bandOfRow[row]].rows.first];
    const int pitch = cardWidth_ + cardGap;
    int x = (spacing_.width() - static_cast<int>(cardsIn(grid_, fullRow) - 1) * pitch) / 2;
    for (const Index item : grid_.rows[row])
      if (!grid_.isTrunk(item)) wanted_[item] = std::exchange(x, x + pitch);
  }

  /// Makes room within one row, as Spacing::settle does for all. Trunks that come from the settled row stay.
  void spread(Index row, Index settled) {
    if (grid_.bandOfRow[row] != none) alignWithBand(row);
    const std::vector<Index>& items = grid_.rows[row];
    const auto allowed = [&](Index item) {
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
      const Index item = items[place];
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
  std::vector<Pull> pulls_;
  std::vector<int> pushed_;
};

}  // namespace

std::vector<int> placeItems(Grid& grid, const Options& options) {
  keepWithinColumns(grid, options.columns);
  return Placer(grid, options.cardWidth).place();
}

}  // namespace afv::layout
