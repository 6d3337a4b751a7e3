// Stacks the level lines of one gap between rows, so that no two run along each other.

#include "layout/tracks.hpp"

#include <algorithm>
#include <cstdlib>
#include <iterator>
#include <limits>
#include <map>
#include <tuple>

namespace afv::layout {
namespace {

/// Between two nets on one track.
constexpr int netClearance = 12;
/// How many others a net tries to pass.
constexpr ptrdiff_t mostNetsPassed = 16;

std::span<const Net::Drop> dropsWithin(const std::vector<Net::Drop>& drops, int left, int right) {
  const auto first = std::ranges::lower_bound(drops, left, {}, &Net::Drop::x);
  return {first, std::max(first, std::ranges::upper_bound(drops, right, {}, &Net::Drop::x))};
}

/// The crossings if `upper` lies above `lower`, with a penalty for upright lines that would run along each other.
size_t costOfStacking(const Net& upper, const Net& lower) {
  if (upper.right + leastLineDistance < lower.left || lower.right + leastLineDistance < upper.left) return 0;
  size_t cost = dropsWithin(lower.tops, upper.left + 1, upper.right - 1).size() +
                dropsWithin(upper.bottoms, lower.left + 1, lower.right - 1).size();
  const bool hasFewerTops = lower.tops.size() < upper.bottoms.size();
  for (const Net::Drop& one : hasFewerTops ? lower.tops : upper.bottoms)
    for (const Net::Drop& other : dropsWithin(hasFewerTops ? upper.bottoms : lower.tops, one.x - leastLineDistance + 1,
                                              one.x + leastLineDistance - 1))
      cost += one.isFixed && other.isFixed ? 100 : 2;
  return cost;
}

/// Of two nets that lead the same way, the one that starts further along belongs on top.
std::vector<Net*> orderNets(std::span<Net> nets) {
  std::vector<Net*> order;
  for (Net& net : nets)
    if (!net.isStraight()) order.push_back(&net);
  std::ranges::stable_sort(order, {}, [](const Net* net) {
    const bool leadsRight = net->bottoms.back().x + net->bottoms.front().x > net->tops.back().x + net->tops.front().x;
    return std::tuple(leadsRight, leadsRight ? -net->tops.front().x : net->tops.back().x);
  });
  for (auto next = order.begin(); next != order.end(); ++next) {
    auto best = next;
    ptrdiff_t gain = 0;
    ptrdiff_t bestGain = 0;
    for (auto place = next; place != order.begin() && next - place < mostNetsPassed;) {
      --place;
      gain += static_cast<ptrdiff_t>(costOfStacking(**place, **next)) -
              static_cast<ptrdiff_t>(costOfStacking(**next, **place));
      if (gain > bestGain) std::tie(best, bestGain) = std::pair(place, gain);
    }
    std::rotate(best, next, next + 1);
  }
  return order;
}

}  // namespace

int assignTracks(std::span<Net> nets) {
  for (Net& net : nets) {
    std::ranges::sort(net.tops, {}, &Net::Drop::x);
    std::ranges::sort(net.bottoms, {}, &Net::Drop::x);
    net.left = std::min(net.tops.front().x, net.bottoms.front().x);
    net.right = std::max(net.tops.back().x, net.bottoms.back().x);
  }
  // How many tracks are taken from each x up to the next.
  std::map<int, int> takenFrom = {{std::numeric_limits<int>::min(), 0}};
  int count = 0;
  for (Net* net : orderNets(nets)) {
    const int end = net->right + netClearance;
    const auto first = std::prev(takenFrom.upper_bound(net->left));
    const auto last = takenFrom.try_emplace(end, std::prev(takenFrom.upper_bound(end))->second).first;
    for (auto part = first; part != last; ++part) net->track = std::max(net->track, part->second);
    takenFrom.erase(std::next(first), last);
    takenFrom[net->left] = net->track + 1;
    count = std::max(count, net->track + 1);
  }
  return count;
}

}  // namespace afv::layout
