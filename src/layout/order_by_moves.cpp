// Moves each item in turn to the nearby place where its segments cross the fewest. A trunk moves in all its rows at
// once, which no sweep over single rows can do. For that, all items are ordered by one key each. Most rounds move whole
// chains of items in the same way, as a branch gains nothing until all of it has moved. The literature calls this
// global sifting.

#include <algorithm>
#include <numeric>
#include <random>
#include <span>
#include <utility>

#include "layout/chains.hpp"
#include "layout/grid.hpp"
#include "layout/spacing.hpp"

namespace afv::layout {
namespace {

constexpr size_t roundsIfCrowded = 18;
constexpr size_t roundsOtherwise = 4;
/// The last rounds move single items.
constexpr size_t roundsWithoutChains = 2;
/// A huge graph gets fewer rounds.
constexpr size_t slotsInAllRounds = 200'000;
/// Moves on ties mix up the running order, which is worth it only where crossings are many.
constexpr uint64_t crossingsIfCrowded = 30;
/// How many others an item tries to pass on either side.
constexpr int mostPassed = 24;
/// It stops sooner once it has added more crossings than this.
constexpr int hopelessCost = 4;

class ItemMover {
 public:
  explicit ItemMover(Grid& grid)
      : grid_(grid), slots_(grid), keys_(grid.rowsOf.size()), segmentsByLower_(grid.segments) {
    ends_.resize(slots_.size());
    for (LayoutIndex row = 0; row < grid.segments.size(); ++row) {
      std::ranges::sort(segmentsByLower_[row], {}, &Segment::lower);
      const auto extend = [](std::span<const Segment>& segments, const Segment& segment) {
        segments = {segments.empty() ? &segment : segments.data(), segments.size() + 1};
      };
      for (const Segment& segment : grid.segments[row]) extend(ends_[slots_.of(segment.upper, row)].below, segment);
      for (const Segment& segment : segmentsByLower_[row])
        extend(ends_[slots_.of(segment.lower, row + 1)].above, segment);
    }
  }

  /// Moving on ties gains nothing at once, but opens the way for others. The side that is tried last wins them.
  void moveAll(bool movesOnTies, int firstSide) {
    const Spacing spacing(grid_, [](LayoutIndex, size_t) { return 1; }, [](LayoutIndex) { return 0; });
    const auto count = static_cast<LayoutIndex>(keys_.size());
    for (LayoutIndex item = 0; item < count; ++item)
      keys_[item] = spacing.leftmost(item) + spacing.rightmost(item) + static_cast<double>(item) / count;
    for (LayoutIndex item = 0; item < count; ++item) {
      Move best{.key = keys_[item]};
      for (const int direction : {firstSide, -firstSide}) explore(item, direction, movesOnTies, best);
      moveTo(item, best.key);
    }
  }

 private:
  /// The segments of one item in one row.
  struct Ends {
    std::span<const Segment> above;
    std::span<const Segment> below;
  };

  struct Move {
    double key = 0;
    int cost = 0;
  };

  ptrdiff_t placeIn(LayoutIndex row, LayoutIndex item) const {
    const std::vector<LayoutIndex>& items = grid_.rows[row];
    return std::ranges::lower_bound(items, keys_[item], {}, [&](LayoutIndex other) { return keys_[other]; }) -
           items.begin();
  }

  LayoutIndex nextNeighbour(RowRange rows, int direction) const {
    LayoutIndex nearest = none;
    for (LayoutIndex row = rows.first; row <= rows.last; ++row) {
      const ptrdiff_t place = cursors_[row - rows.first];
      if (place < 0 || place >= std::ssize(grid_.rows[row])) continue;
      const LayoutIndex other = grid_.rows[row][static_cast<size_t>(place)];
      if (nearest == none || direction * keys_[other] < direction * keys_[nearest]) nearest = other;
    }
    return nearest;
  }

  /// The crossings that are added in a row when `left` and `right` change places.
  int costOfSwapping(LayoutIndex left, LayoutIndex right, LayoutIndex row) const {
    const auto order = [&](LayoutIndex a, LayoutIndex b) {
      return (keys_[a] < keys_[b] ? 1 : 0) - (keys_[a] > keys_[b] ? 1 : 0);
    };
    const Ends& ofLeft = ends_[slots_.of(left, row)];
    const Ends& ofRight = ends_[slots_.of(right, row)];
    int cost = 0;
    for (const Segment& a : ofLeft.above)
      for (const Segment& b : ofRight.above) cost += order(a.upper, b.upper);
    for (const Segment& a : ofLeft.below)
      for (const Segment& b : ofRight.below) cost += order(a.lower, b.lower);
    return cost;
  }

  void explore(LayoutIndex item, int direction, bool movesOnTies, Move& best) {
    const RowRange rows = grid_.rowsOf[item];
    const double home = keys_[item];
    cursors_.clear();
    for (LayoutIndex row = rows.first; row <= rows.last; ++row) cursors_.push_back(placeIn(row, item) + direction);
    int cost = 0;
    LayoutIndex other = nextNeighbour(rows, direction);
    for (int step = 0; step < mostPassed && cost <= hopelessCost && other != none; ++step) {
      const double passed = keys_[item] = keys_[other];
      const LayoutIndex last = std::min(rows.last, grid_.rowsOf[other].last);
      for (LayoutIndex row = std::max(rows.first, grid_.rowsOf[other].first); row <= last; ++row) {
        cost += direction * costOfSwapping(item, other, row);
        cursors_[row - rows.first] += direction;
      }
      other = nextNeighbour(rows, direction);
      const double beyond = other == none ? passed + direction : keys_[other];
      const double key = std::midpoint(passed, beyond);
      const bool isBetter = cost < best.cost || (cost == best.cost && movesOnTies);
      if (isBetter && key != passed && key != beyond) best = {key, cost};
    }
    keys_[item] = home;
  }

  void moveTo(LayoutIndex item, double key) {
    if (key == keys_[item]) return;
    for (LayoutIndex row = grid_.rowsOf[item].first; row <= grid_.rowsOf[item].last; ++row) {
      std::vector<LayoutIndex>& items = grid_.rows[row];
      auto place = static_cast<size_t>(placeIn(row, item));
      for (; place > 0 && keys_[items[place - 1]] > key; --place) std::swap(items[place - 1], items[place]);
      for (; place + 1 < items.size() && keys_[items[place + 1]] < key; ++place)
        std::swap(items[place], items[place + 1]);
    }
    keys_[item] = key;
  }

  Grid& grid_;
  Slots slots_;
  std::vector<double> keys_;
  std::vector<std::vector<Segment>> segmentsByLower_;
  std::vector<Ends> ends_;          ///< For each slot.
  std::vector<ptrdiff_t> cursors_;  ///< For each row of the moving item, the place of the next one to pass.
};

}  // namespace

void orderByMoves(Grid& grid, uint64_t crossings) {
  const bool isCrowded = crossings >= crossingsIfCrowded;
  if (crossings == 0) return;
  const size_t rounds = std::min(slotsInAllRounds / Slots(grid).size(), isCrowded ? roundsIfCrowded : roundsOtherwise);
  std::minstd_rand random;  // Its fixed seed makes a flow look the same every time.
  // std::shuffle would give each standard library a picture of its own.
  const SegmentChoice shuffle = [&](std::vector<Segment>& segments) {
    for (size_t count = 1; count <= segments.size(); ++count)
      std::swap(segments[count - 1], segments[random() % count]);
  };
  for (size_t left = rounds; left > 0; --left) {
    const int side = left % 2 == 0 ? -1 : 1;
    if (left <= roundsWithoutChains) {
      ItemMover(grid).moveAll(isCrowded && left > 1, side);
    } else {
      Chains chains = joinChains(grid, shuffle);
      ItemMover(chains.grid).moveAll(isCrowded, side);
      followChains(grid, chains);
    }
  }
}

}  // namespace afv::layout
