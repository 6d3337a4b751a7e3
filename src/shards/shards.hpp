#pragma once

#include <span>
#include <string_view>

#include "model/run_data.hpp"
#include "model/scope.hpp"
#include "model/shard_plan.hpp"

namespace afv::shards {

inline constexpr size_t mostShards = 1000;

struct Request {
  size_t count = 1;
  const TestRunData* durations = nullptr;  ///< Without any, the shards are balanced by their numbers of tests.
  bool freesOrder = false;                 ///< `preserve-order="true"` holds no `<test>` together.
};

/// Divides the tests that run in the scopes. The plan depends on nothing else.
ShardPlan planShards(std::span<const Scope> scopes, const Request& request);

/// Reads the shards' classes, and the tasks, from the JSON of `split`. Throws UserError, with a phrase, if it is none.
ShardPlan readPlan(std::string_view json);

/// Brings a saved plan in line with the scopes: classes that have come to need each other move into one shard.
/// A class that the plan lacks stays out of it, unless it is bound to one that the plan has.
ShardPlan fitPlan(ShardPlan saved, std::span<const Scope> scopes);

}  // namespace afv::shards
