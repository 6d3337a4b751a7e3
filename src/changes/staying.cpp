// Finds the heaviest rising subsequence of the former places, in n log n steps.

#include "changes/staying.hpp"

#include <algorithm>
#include <iterator>
#include <map>

#include "graph/digraph.hpp"

namespace afv::changes {

std::vector<bool> whichStay(std::span<const Placed> items) {
  std::vector<bool> stays(items.size(), std::ranges::is_sorted(items, {}, &Placed::formerPlace));
  if (stays.empty() || stays.front()) return stays;

  struct Rise {
    uint64_t weight = 0;
    uint32_t last = graph::absent;
  };
  // By the former place of their last item. The later a rise ends, the heavier it is.
  std::map<uint32_t, Rise> rises;
  std::vector<uint32_t> previous(items.size());
  for (uint32_t index = 0; index < items.size(); ++index) {
    auto next = rises.lower_bound(items[index].formerPlace);
    const Rise below = next == rises.begin() ? Rise() : std::prev(next)->second;
    // One more item outweighs any number of suspects.
    const uint64_t weight = below.weight + items.size() + (items[index].isSuspect ? 0 : 1);
    previous[index] = below.last;
    while (next != rises.end() && next->second.weight <= weight) next = rises.erase(next);
    rises.emplace_hint(next, items[index].formerPlace, Rise{weight, index});
  }
  for (uint32_t index = rises.rbegin()->second.last; index != graph::absent; index = previous[index])
    stays[index] = true;
  return stays;
}

}  // namespace afv::changes
