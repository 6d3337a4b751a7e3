#pragma once

// How a run is divided among machines. A cost is in milliseconds if the plan has durations, and else a number of tests.

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "model/step_id.hpp"

namespace afv {

/// A top-level class with all that is nested in it. No shard has just a part of one.
struct ShardClass {
  std::string module;  ///< Module::path.
  std::string name;

  friend auto operator<=>(const ShardClass&, const ShardClass&) = default;
};

struct Shard {
  std::vector<ShardClass> classes;  ///< Sorted.
  std::vector<StepId> tests;        ///< Sorted, each once.
  int64_t cost = 0;
};

/// The costliest classes that must stay together.
struct LongestChain {
  std::vector<ShardClass> classes;
  std::vector<std::string> links;  ///< A phrase for each thing that holds them together.
  int64_t cost = 0;
};

struct ShardPlan {
  std::vector<Shard> shards;
  std::vector<std::string> tasks;  ///< The names of the test tasks to run; empty for all.
  bool hasDurations = false;
  size_t testsWithoutDuration = 0;  ///< They are taken to be as long as the mean of the others.
  int64_t wholeCost = 0;            ///< On one machine.
  int64_t bestCost = 0;             ///< No plan has a slowest shard below this.
  /// The same if `preserve-order="true"` did not hold a `<test>` together. Nothing if none does.
  std::optional<int64_t> bestCostInFreeOrder;
  LongestChain longestChain;
  std::vector<std::string> hiddenDependencies;  ///< A phrase for each. Those between classes come first.
};

}  // namespace afv
