#include "layout/chains.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

namespace afv::layout {
namespace {

/// The places of a hop's upper and lower end in their rows.
using Joint = std::pair<Index, Index>;

class JointPicker {
 public:
  JointPicker(const Grid& grid, std::minstd_rand& random)
      : grid_(grid), random_(random), upperPlace_(grid.rowsOf.size()), lowerPlace_(grid.rowsOf.size()) {}

  /// Hops to the next row that neither cross nor meet. The trunks are among them.
  const std::vector<Joint>& jointsBelow(Index row) {
    for (Index place = 0; const Index item : grid_.rows[row]) upperPlace_[item] = place++;
    for (Index place = 0; const Index item : grid_.rows[row + 1]) lowerPlace_[item] = place++;
    const bool isInBand = grid_.bandOfRow[row] != none || grid_.bandOfRow[row + 1] != none;
    joints_.clear();
    offers_.clear();
    for (const Hop& hop : grid_.hops[row]) {
      const Joint joint{upperPlace_[hop.upper], lowerPlace_[hop.lower]};
      if (hop.upper == hop.lower) {
        joints_.push_back(joint);
      } else if (!isInBand) {
        // std::shuffle would give each standard library a picture of its own.
        offers_.push_back(joint);
        std::swap(offers_.back(), offers_[random_() % offers_.size()]);
      }
    }
    std::ranges::sort(joints_);
    const auto isLeftOf = [](Joint a, Joint b) { return a.first < b.first && a.second < b.second; };
    for (const Joint& offer : offers_) {
      const auto next = std::ranges::lower_bound(joints_, offer);
      if (next != joints_.end() && !isLeftOf(offer, *next)) continue;
      if (next == joints_.begin() || isLeftOf(*std::prev(next), offer)) joints_.insert(next, offer);
    }
    return joints_;
  }

 private:
  const Grid& grid_;
  std::minstd_rand& random_;
  std::vector<Index> upperPlace_;
  std::vector<Index> lowerPlace_;
  std::vector<Joint> offers_;
  std::vector<Joint> joints_;
};

}  // namespace

Chains joinChains(const Grid& grid, std::minstd_rand& random) {
  Grid coarse{.rows = grid.rows, .bandOfRow = grid.bandOfRow, .hops = grid.hops};
  std::vector<Index> chainOf(grid.rowsOf.size(), none);
  JointPicker picker(grid, random);
  for (Index row = 0; row < grid.rows.size(); ++row) {
    for (Index& item : coarse.rows[row]) {
      if (chainOf[item] == none) {
        chainOf[item] = static_cast<Index>(coarse.rowsOf.size());
        coarse.rowsOf.push_back({row, row});
      }
      item = chainOf[item];
      coarse.rowsOf[item].last = row;
    }
    if (row + 1 == grid.rows.size()) break;
    for (const auto& [upper, lower] : picker.jointsBelow(row))
      chainOf[grid.rows[row + 1][lower]] = coarse.rows[row][upper];
  }
  for (std::vector<Hop>& hops : coarse.hops)
    for (Hop& hop : hops) hop = {chainOf[hop.upper], chainOf[hop.lower]};
  return {std::move(coarse), std::move(chainOf)};
}

void followChains(Grid& grid, const Chains& chains) {
  std::vector<Index> itemOf(chains.grid.rowsOf.size());
  for (size_t row = 0; row < grid.rows.size(); ++row) {
    for (const Index item : grid.rows[row]) itemOf[chains.chainOf[item]] = item;
    std::ranges::transform(chains.grid.rows[row], grid.rows[row].begin(), [&](Index chain) { return itemOf[chain]; });
  }
}

}  // namespace afv::layout
