// Decides which arrows of a gap share a line, and where they meet their cards. Such a place is called a port.

#include "layout/nets.hpp"

#include <algorithm>
#include <cstdlib>
#include <tuple>
#include <utility>

namespace afv::layout {
namespace {

/// Ports keep this far from a card's corners, which are left to the detours.
constexpr int portInset = 20;
constexpr int portPitch = 14;
/// On a wider stack, an arrow does not go on to the middle.
constexpr int widestCentredItem = 320;
constexpr int sidestep = 8;

bool isOver(int x, const Box& box) { return x >= box.x + portInset && x <= box.right() - portInset; }

/// The hops of one net that end at one item.
struct Arrival {
  std::span<const size_t> hops;
  int fromX = 0;
  int port = 0;
};

/// Sets the ports apart, and leaves that of a straight arrow where it is.
void spreadPorts(std::span<Arrival> arrivals, const Box& box) {
  const int count = static_cast<int>(arrivals.size());
  const int pitch = std::min(portPitch, (box.width - portInset) / count);
  const auto isStraight = [](const Arrival& arrival) { return arrival.port == arrival.fromX; };
  auto anchor = std::ranges::find_if(arrivals, isStraight);
  if (anchor == arrivals.end()) anchor = arrivals.begin() + count / 2;
  for (auto next = anchor + 1; next != arrivals.end(); ++next) next->port = std::max(next->port, next[-1].port + pitch);
  for (auto next = anchor; next != arrivals.begin(); --next)
    next[-1].port = std::min(next[-1].port, next->port - pitch);
  for (int place = 0; Arrival & arrival : arrivals) {
    arrival.port = std::clamp(arrival.port, box.x + portInset / 2 + place * pitch,
                              box.right() - portInset / 2 - (count - 1 - place) * pitch);
    ++place;
  }
}

/// `ending` are the hops that end at the card, sorted by net.
void choosePorts(std::span<const size_t> ending, const Box& box, std::vector<Hop>& hops) {
  std::vector<Arrival> arrivals;
  for (auto first = ending.begin(); first != ending.end();) {
    const auto end = std::find_if(first, ending.end(), [&](size_t hop) { return hops[hop].net != hops[*first].net; });
    const auto distance = [&](size_t hop) { return std::abs(hops[hop].startX - box.centre()); };
    arrivals.push_back({{first, end}, hops[*std::ranges::min_element(first, end, {}, distance)].startX});
    first = end;
  }
  std::ranges::stable_sort(arrivals, {}, &Arrival::fromX);
  const int reach = std::max((box.width - widestCentredItem) / 2, arrivals.size() > 1 ? portPitch : 0);
  for (Arrival& arrival : arrivals)
    arrival.port = isOver(arrival.fromX, box) ? arrival.fromX
                                              : std::clamp(arrival.fromX, box.centre() - reach, box.centre() + reach);
  spreadPorts(arrivals, box);
  for (const Arrival& arrival : arrivals)
    for (const size_t hop : arrival.hops) hops[hop].endX = arrival.port;
}

}  // namespace

std::vector<Hop> joinNets(const Grid& grid, std::span<const Segment> segments, std::span<const Box> items,
                          std::vector<Net>& nets) {
  const auto followsSibling = [&](size_t index) {
    return index > 0 && index < segments.size() && segments[index - 1].upper == segments[index].upper;
  };
  std::vector<Hop> hops(segments.size(), Hop{.net = none});
  std::vector<size_t> byLower;
  auto netCount = static_cast<LayoutIndex>(nets.size());
  LayoutIndex lastUpper = none;
  for (size_t index = 0; index < segments.size(); ++index) {
    const auto [upper, lower] = segments[index];
    if (upper == lower) continue;
    byLower.push_back(index);
    Hop& hop = hops[index] = {items[upper].centre(), items[lower].centre(), none};
    if (followsSibling(index) || followsSibling(index + 1))
      hop.net = std::exchange(lastUpper, upper) == upper ? netCount - 1 : netCount++;
    else if (grid.isTrunk(lower) && isOver(hop.endX, items[upper]))
      hop.startX = hop.endX;
  }
  std::ranges::sort(byLower, {}, [&](size_t hop) { return std::tuple(segments[hop].lower, hops[hop].net, hop); });
  for (auto first = byLower.begin(); first != byLower.end();) {
    const LayoutIndex lower = segments[*first].lower;
    const auto end = std::find_if(first, byLower.end(), [&](size_t hop) { return segments[hop].lower != lower; });
    if (hops[end[-1]].net == none) ++netCount;
    for (auto hop = first; hop != end; ++hop) hops[*hop].net = std::min(hops[*hop].net, netCount - 1);
    if (!grid.isTrunk(lower)) choosePorts({first, end}, items[lower], hops);
    first = end;
  }

  nets.resize(netCount);
  for (const size_t index : byLower) {
    const auto add = [](std::vector<Net::Drop>& drops, Net::Drop drop) {
      if (drops.empty() || drops.back().x != drop.x) drops.push_back(drop);
    };
    add(nets[hops[index].net].tops, {hops[index].startX, grid.isTrunk(segments[index].upper)});
    add(nets[hops[index].net].bottoms, {hops[index].endX, grid.isTrunk(segments[index].lower)});
  }
  return hops;
}

void separateDrops(const Grid& grid, std::span<const Segment> segments, std::span<const Net> nets,
                   std::vector<Hop>& hops) {
  // The first hop of each upper item, from left to right.
  std::vector<std::pair<int, size_t>> starts;
  for (size_t index = 0; index < hops.size(); ++index)
    if (hops[index].net != none && (starts.empty() || segments[starts.back().second].upper != segments[index].upper))
      starts.emplace_back(hops[index].startX, index);
  std::ranges::sort(starts);
  for (size_t index = 0; index < hops.size(); ++index) {
    Hop& hop = hops[index];
    const auto above = std::ranges::lower_bound(starts, std::pair(hop.endX - leastLineDistance + 1, size_t{0}));
    if (hop.net == none || above == starts.end() || above->first >= hop.endX + leastLineDistance) continue;
    const auto [x, other] = *above;
    if (hops[other].net == hop.net || nets[hops[other].net].track < nets[hop.net].track) continue;
    const int towardsStart = nets[hop.net].tops.front().x < x ? -sidestep : sidestep;
    const LayoutIndex upper = segments[other].upper;
    if (!grid.isTrunk(segments[index].lower))
      hop.endX = x + towardsStart;
    else if (!grid.isTrunk(upper))
      for (size_t moved = other; moved < hops.size() && segments[moved].upper == upper; ++moved)
        hops[moved].startX = hop.endX - towardsStart;
  }
}

}  // namespace afv::layout
