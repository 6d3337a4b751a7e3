// The last stage: gives each gap between rows the height that its tracks need, and turns that into a box for each node
// and a route for each link.

#include <algorithm>
#include <map>
#include <utility>

#include "layout/detours.hpp"
#include "layout/grid.hpp"
#include "layout/nets.hpp"

namespace afv::layout {
namespace {

constexpr int aboveFirstTrack = 8;
constexpr int belowLastTrack = 13;  ///< For a corner and an arrowhead.
constexpr int leastRowGap = 16;
/// Hidden arrows take little room, in the upper part of the gap.
constexpr int hiddenTrackPitch = 3;
constexpr int mostHiddenTracks = 6;
constexpr int detourExitInset = 7;
constexpr int detourEntryInset = 12;

/// The space above a row, or below the last.
struct RowGap {
  std::vector<Hop> hops;  ///< For each segment.
  std::vector<Net> nets;
  std::vector<Net> hiddenNets;
  int firstTrack = 0;
  int trackPitch = 0;
  int firstHiddenTrack = 0;
};

struct DetourHops {
  Hop exit;
  Hop entry;
};

class GridDrawer {
 public:
  GridDrawer(const StackedGraph& stacked, const Grid& grid, std::vector<Box> items)
      : graph_(stacked.graph),
        isStack_(stacked.isStack),
        grid_(grid),
        items_(std::move(items)),
        clearings_(graph_, grid, items_),
        gaps_(grid.rows.size() + 1),
        isLeaf_(grid.nodeCount, true) {
    for (const LayoutLink& link : graph_.links) isLeaf_[link.from] = false;
    for (const Box& item : items_) layout_.width = std::max(layout_.width, item.right() + (item.width == 0 ? 1 : 0));
  }

  Layout draw() {
    for (LayoutIndex row = 0; row < grid_.rows.size(); ++row)
      gaps_[row + 1].hops = joinNets(grid_, grid_.segments[row], items_, gaps_[row + 1].nets);
    for (const Bundle& detour : grid_.detours) addDetour(detour);
    for (LayoutIndex row = 0; row < gaps_.size(); ++row) {
      clearOverhangs(row);
      placeGap(row);
      if (row < grid_.rows.size()) placeRow(row);
    }
    layout_.height = std::max(layout_.height, y_);
    layout_.outerWidth = std::max(layout_.outerWidth, layout_.width);
    layout_.routes.reserve(graph_.links.size());
    for (LayoutIndex link = 0; link < graph_.links.size(); ++link) layout_.routes.push_back(routeOf(link));
    items_.resize(grid_.nodeCount);
    layout_.boxes = std::move(items_);
    return std::move(layout_);
  }

 private:
  /// It meets each card at the nearer corner, clear of the other arrows.
  void addDetour(const Bundle& detour) {
    const LayoutLink& first = graph_.links[detour.links.front()];
    const int x = clearings_.take(detour, items_[first.from], items_[first.to]);
    int& width = first.isHidden ? layout_.outerWidth : layout_.width;
    width = std::max(width, x + 2);
    std::map<LayoutIndex, LayoutIndex> netInGap;
    const auto addHop = [&](LayoutIndex gap, int startX, int endX) {
      std::vector<Net>& nets = first.isHidden ? gaps_[gap].hiddenNets : gaps_[gap].nets;
      const auto [known, isNew] = netInGap.try_emplace(gap, static_cast<LayoutIndex>(nets.size()));
      if (isNew) nets.emplace_back();
      nets[known->second].tops.push_back({startX, true});
      nets[known->second].bottoms.push_back({endX, true});
      return Hop{startX, endX, known->second};
    };
    const auto portOf = [&](LayoutIndex node, int inset) {
      return x < items_[node].centre() ? items_[node].x + inset : items_[node].right() - inset;
    };
    for (const LayoutIndex index : detour.links) {
      const LayoutLink& link = graph_.links[index];
      detourHops_[index] = {addHop(grid_.rowOf(link.from) + 1, portOf(link.from, detourExitInset), x),
                            addHop(grid_.rowOf(link.to), x, portOf(link.to, detourEntryInset))};
    }
  }

  /// A stack of leaves hangs down past the next rows, until something needs to go below it.
  void clearOverhangs(LayoutIndex row) {
    const auto isInTheWay = [&](const Box& stack) {
      const auto passesBelow = [&](const Net& net) {
        const auto isLeft = [&](const Net::Drop& drop) { return drop.x < stack.x - leastLineDistance; };
        const auto isRight = [&](const Net::Drop& drop) { return drop.x > stack.right() + leastLineDistance; };
        const auto liesAll = [&](const auto& isOnSide) {
          return std::ranges::all_of(net.tops, isOnSide) && std::ranges::all_of(net.bottoms, isOnSide);
        };
        return !liesAll(isLeft) && !liesAll(isRight);
      };
      return (row < grid_.rows.size() && clearings_.isTaken(row, stack)) ||
             std::ranges::any_of(gaps_[row].nets, passesBelow) ||
             std::ranges::any_of(gaps_[row].hiddenNets, passesBelow);
    };
    for (const Box& stack : overhangs_)
      if (stack.bottom() > y_ && isInTheWay(stack)) y_ = stack.bottom();
    std::erase_if(overhangs_, [&](const Box& stack) { return stack.bottom() <= y_; });
  }

  void placeGap(LayoutIndex row) {
    RowGap& gap = gaps_[row];
    const int tracks = assignTracks(gap.nets);
    const int hiddenTracks = std::min(assignTracks(gap.hiddenNets), mostHiddenTracks);
    if (row > 0) separateDrops(grid_, grid_.segments[row - 1], gap.nets, gap.hops);
    const bool isLast = row == grid_.rows.size();
    if ((row == 0 || isLast) && tracks + hiddenTracks == 0) return;
    gap.firstHiddenTrack = y_ + hiddenTrackPitch + 1;
    gap.firstTrack = std::max(y_ + aboveFirstTrack, gap.firstHiddenTrack + hiddenTracks * hiddenTrackPitch);
    gap.trackPitch = std::clamp(56 / std::max(tracks, 1), 4, 8);
    const int lastTrack =
        tracks == 0 ? gap.firstTrack - hiddenTrackPitch : gap.firstTrack + (tracks - 1) * gap.trackPitch;
    y_ = isLast ? lastTrack + 2 : std::max(y_ + leastRowGap, lastTrack + belowLastTrack - (tracks == 0 ? 2 : 0));
  }

  void placeRow(LayoutIndex row) {
    int cardHeight = 0;
    for (const LayoutIndex item : grid_.rows[row])
      if (!grid_.isTrunk(item) && !isStack_[item]) cardHeight = std::max(cardHeight, graph_.nodes[item].height);
    const int top = y_;
    for (const LayoutIndex item : grid_.rows[row]) {
      if (grid_.isTrunk(item) || grid_.rowOf(item) != row) continue;
      Box& box = items_[item];
      box.y = top;
      box.height = isStack_[item] ? graph_.nodes[item].height : cardHeight;
      layout_.height = std::max(layout_.height, box.bottom());
      if (isStack_[item] && isLeaf_[item])
        overhangs_.push_back(box);
      else
        y_ = std::max(y_, box.bottom());
    }
  }

  const Hop& hopOf(LayoutIndex row, LayoutIndex upper, LayoutIndex lower) const {
    const std::vector<Segment>& segments = grid_.segments[row];
    const auto found = std::ranges::lower_bound(segments, std::pair(upper, lower), {}, [](const Segment& segment) {
      return std::pair(segment.upper, segment.lower);
    });
    return gaps_[row + 1].hops[static_cast<size_t>(found - segments.begin())];
  }

  Route routeOf(LayoutIndex index) const {
    const auto [from, to, isHidden] = graph_.links[index];
    const auto detour = detourHops_.find(index);
    const bool isDetour = detour != detourHops_.end();
    const LayoutIndex trunk = grid_.trunkOf[index];
    const Hop& exit = isDetour ? detour->second.exit : hopOf(grid_.rowOf(from), from, trunk == none ? to : trunk);
    Route route{.start = {exit.startX, items_[from].bottom()}};
    const auto follow = [&](const Hop& hop, const RowGap& gap) {
      const int y = isDetour && isHidden
                        ? gap.firstHiddenTrack + gap.hiddenNets[hop.net].track % mostHiddenTracks * hiddenTrackPitch
                        : gap.firstTrack + gap.nets[hop.net].track * gap.trackPitch;
      if (hop.startX != hop.endX) route.turns.push_back({hop.endX, y});
      route.end = {hop.endX, items_[graph_.links[index].to].y};
    };
    follow(exit, gaps_[grid_.rowOf(from) + 1]);
    if (isDetour) follow(detour->second.entry, gaps_[grid_.rowOf(to)]);
    if (trunk != none) follow(hopOf(grid_.rowOf(to) - 1, trunk, to), gaps_[grid_.rowOf(to)]);
    return route;
  }

  const Graph& graph_;
  const std::vector<bool>& isStack_;
  const Grid& grid_;
  std::vector<Box> items_;
  Clearings clearings_;
  std::vector<RowGap> gaps_;
  std::vector<bool> isLeaf_;
  std::map<LayoutIndex, DetourHops> detourHops_;  ///< By link.
  std::vector<Box> overhangs_;
  int y_ = 0;
  Layout layout_;
};

}  // namespace

Layout drawGrid(const StackedGraph& stacked, const Grid& grid, std::vector<Box> items) {
  return GridDrawer(stacked, grid, std::move(items)).draw();
}

}  // namespace afv::layout
