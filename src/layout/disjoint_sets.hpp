#pragma once

#include <algorithm>
#include <cstddef>
#include <numeric>
#include <vector>

#include "layout/layout.hpp"

namespace afv::layout {

/// Sets of nodes, each named by its first.
class DisjointSets {
 public:
  explicit DisjointSets(size_t count) : leader_(count) { std::iota(leader_.begin(), leader_.end(), LayoutIndex{0}); }

  LayoutIndex find(LayoutIndex node) {
    while (leader_[node] != node) {
      leader_[node] = leader_[leader_[node]];  // Shortens the way for the next search.
      node = leader_[node];
    }
    return node;
  }

  void join(LayoutIndex one, LayoutIndex other) {
    const LayoutIndex a = find(one);
    const LayoutIndex b = find(other);
    leader_[std::max(a, b)] = std::min(a, b);
  }

 private:
  std::vector<LayoutIndex> leader_;
};

}  // namespace afv::layout
