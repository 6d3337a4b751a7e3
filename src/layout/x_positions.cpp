// Gives each item of the ordered rows its x. The main line of each branch is joined into a straight chain, and each
// chain stands as near to its neighbours above and below as there is room for.

#include <algorithm>
#include <deque>
#include <numeric>
#include <span>
#include <utility>

#include "layout/chains.hpp"
#include "layout/grid.hpp"
#include "layout/spacing.hpp"

namespace afv::layout {
namespace {

constexpr int trunkPitch = 8;
constexpr int trunkClearance = 10;
constexpr int roundsOfPulling = 6;
constexpr int roundsOfAligning = 4;
/// A huge graph gets few tries at straightening, or none.
constexpr size_t slotsInAllTries = 12'000;

/// Of the items that are offered, the one of the highest rank; `none` if two share that.
struct Favourite {
  LayoutIndex item = none;
  LayoutIndex rank = 0;

  void offer(LayoutIndex other, LayoutIndex otherRank) {
    if (otherRank >= rank) *this = {otherRank == rank ? none : other, otherRank};
  }
};

/// The segments from each item to the child that leads deepest, if it is also that child's only parent, trunks aside.
/// An item with equal children or parents is left to stand centred between them.
std::vector<Segment> findMainLines(const Grid& grid) {
  std::vector<LayoutIndex> deepestRow;
  deepestRow.reserve(grid.rowsOf.size());
  for (LayoutIndex item = 0; item < grid.rowsOf.size(); ++item)
    deepestRow.push_back(grid.isTrunk(item) ? grid.rowsOf[item].last : grid.rowOf(item));
  std::vector<Favourite> child(grid.rowsOf.size());
  std::vector<Favourite> parent(grid.rowsOf.size());
  const auto rankOfKind = [&](LayoutIndex item) { return grid.isTrunk(item) ? 1U : 2U; };
  for (auto row = static_cast<LayoutIndex>(grid.rows.size()); row-- > 0;)
    for (const auto& [upper, lower] : grid.segments[row]) {
      deepestRow[upper] = std::max(deepestRow[upper], deepestRow[lower]);
      if (grid.rowsOf[upper].last == row) child[upper].offer(lower, 2 * deepestRow[lower] + rankOfKind(lower));
      if (grid.rowsOf[lower].first == row + 1) parent[lower].offer(upper, rankOfKind(upper));
    }
  std::vector<Segment> lines;
  for (const std::vector<Segment>& segments : grid.segments)
    for (const Segment& segment : segments)
      if (child[segment.upper].item == segment.lower && parent[segment.lower].item == segment.upper)
        lines.push_back(segment);
  return lines;
}

/// `joinedTo` has for each item the one below it, or `none`.
Chains joinAlong(const Grid& grid, const std::vector<LayoutIndex>& joinedTo) {
  return joinChains(grid, [&](std::vector<Segment>& segments) {
    std::erase_if(segments, [&](const Segment& segment) { return joinedTo[segment.upper] != segment.lower; });
  });
}

class Placer {
 public:
  Placer(const Graph& graph, const Grid& grid, Chains chains)
      : graph_(graph),
        grid_(grid),
        chains_(std::move(chains)),
        margins_(marginsOfChains()),
        spacing_(
            chains_.grid, [this](LayoutIndex row, size_t place) { return distance(row, place); },
            [this](LayoutIndex chain) { return margins_[chain]; }) {}

  int width() const { return spacing_.width(); }

  std::vector<Box> place() {
    const auto count = static_cast<LayoutIndex>(margins_.size());
    neighbours_.resize(count);
    for (const std::vector<Segment>& segments : chains_.grid.segments)
      for (const auto& [upper, lower] : segments) {
        if (upper == lower) continue;
        neighbours_[upper].push_back(lower);
        neighbours_[lower].push_back(upper);
      }
    for (LayoutIndex chain = 0; chain < count; ++chain)
      centres_.push_back(std::midpoint(spacing_.leftmost(chain), spacing_.rightmost(chain)));
    for (int round = 0; round < roundsOfPulling; ++round) pull();
    for (int round = 0; round < roundsOfAligning; ++round)
      spacing_.moveEach(centres_, [this](LayoutIndex chain) { return medianOfNeighbours(chain); });

    std::vector<Box> items;
    items.reserve(grid_.rowsOf.size());
    for (LayoutIndex item = 0; item < grid_.rowsOf.size(); ++item)
      items.push_back({.x = centres_[chains_.chainOf[item]] - widthOf(item) / 2, .width = widthOf(item)});
    return items;
  }

 private:
  int widthOf(LayoutIndex item) const { return grid_.isTrunk(item) ? 0 : graph_.nodes[item].width; }
  int halfOf(LayoutIndex item) const { return (widthOf(item) + 1) / 2; }

  std::vector<int> marginsOfChains() const {
    std::vector<int> margins(chains_.grid.rowsOf.size(), 1);
    for (LayoutIndex node = 0; node < grid_.nodeCount; ++node)
      margins[chains_.chainOf[node]] = std::max(margins[chains_.chainOf[node]], halfOf(node));
    return margins;
  }

  int distance(LayoutIndex row, size_t place) const {
    const LayoutIndex left = grid_.rows[row][place - 1];
    const LayoutIndex right = grid_.rows[row][place];
    if (grid_.isTrunk(left) && grid_.isTrunk(right)) return trunkPitch;
    return halfOf(left) + halfOf(right) + (grid_.isTrunk(left) || grid_.isTrunk(right) ? trunkClearance : cardGap);
  }

  /// Moves each chain to the mean of its neighbours, and then makes room.
  void pull() {
    std::vector<int> wanted = centres_;
    for (size_t chain = 0; chain < wanted.size(); ++chain) {
      int64_t sum = centres_[chain];
      for (const LayoutIndex other : neighbours_[chain]) sum += 4 * int64_t{centres_[other]};
      wanted[chain] = static_cast<int>(sum / (1 + 4 * std::ssize(neighbours_[chain])));
    }
    centres_ = spacing_.settle(std::move(wanted));
  }

  /// Unlike the mean, the median makes an arrow straight.
  int medianOfNeighbours(LayoutIndex chain) {
    std::vector<LayoutIndex>& others = neighbours_[chain];
    if (others.empty()) return centres_[chain];
    std::ranges::sort(others, {}, [&](LayoutIndex other) { return centres_[other]; });
    return std::midpoint(centres_[others[(others.size() - 1) / 2]], centres_[others[others.size() / 2]]);
  }

  const Graph& graph_;
  const Grid& grid_;
  Chains chains_;
  std::vector<int> margins_;
  Spacing spacing_;
  std::vector<std::vector<LayoutIndex>> neighbours_;
  std::vector<int> centres_;
};

}  // namespace

std::vector<Box> placeItems(const Graph& graph, const Grid& grid, int room) {
  const std::vector<Segment> lines = findMainLines(grid);
  std::vector<LayoutIndex> joinedTo(grid.rowsOf.size(), none);
  const auto setJoined = [&](std::span<const Segment> some, bool isJoined) {
    for (const auto& [upper, lower] : some) joinedTo[upper] = isJoined ? lower : none;
  };
  const auto placer = [&] { return Placer(graph, grid, joinAlong(grid, joinedTo)); };
  setJoined(lines, true);
  if (Placer straight = placer(); straight.width() <= room) return straight.place();

  // Too wide: it keeps as many of the lines straight as fit, found by halving.
  setJoined(lines, false);
  const int limit = std::max(room, placer().width() + trunkClearance);
  std::deque<std::span<const Segment>> open = {lines};
  for (size_t tries = slotsInAllTries / Slots(grid).size(); tries > 0 && !open.empty(); --tries, open.pop_front()) {
    const std::span<const Segment> some = open.front();
    setJoined(some, true);
    if (placer().width() <= limit) continue;
    setJoined(some, false);
    if (some.size() > 1) open.insert(open.end(), {some.first(some.size() / 2), some.subspan(some.size() / 2)});
  }
  return placer().place();
}

}  // namespace afv::layout
