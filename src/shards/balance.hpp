#pragma once

#include <cstdint>
#include <span>
#include <vector>

namespace afv::shards {

/// What some units cost.
struct Costs {
  struct OfUnit {
    int64_t own = 0;
    std::vector<size_t> shared;  ///< Indices into `shared`, each once.
  };

  std::vector<OfUnit> units;
  /// Each is paid once by every shard that has a unit which needs it, as a suite's set-up is.
  std::vector<int64_t> shared;

  int64_t alone(size_t unit) const;
  int64_t ofAll() const;
  /// No way to divide the units has a costliest shard below this.
  int64_t lowerBound(size_t shardCount) const;
};

struct Balance {
  std::vector<size_t> shardOfUnit;
  std::vector<int64_t> costOfShard;
};

/// Divides the units so that the costliest shard is cheap. The same costs always give the same answer.
Balance balance(const Costs& costs, size_t shardCount);

}  // namespace afv::shards
