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
  explicit DisjointSets(size_t count) : leader_(count) { std::iota(leader_.begin(), leader_.end(), Index{0}); }

  Index find(Index node) {
    while (leader_[node] != node) node = leader_[node] = leader_[leader_[node]];
    return node;
  }

  void join(Index one, Index other) {
    const Index a = find(one);
    const Index b = find(other);
    leader_[std::max(a, b)] = std::min(a, b);
  }

 private:
  std::vector<Index> leader_;
};

}  // namespace afv::layout
