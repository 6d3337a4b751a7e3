#pragma once

#include <vector>

#include "launch/jobs.hpp"
#include "model/shard_plan.hpp"

namespace afv::launch {

/// A job for each task that has a part in the shard, whose index counts from 0. The analysis holds the scopes of the
/// tasks. The first shard with a class of a module also runs what no shard has of that module: tests that the plan
/// lacks, and tests that the sources do not show. Throws UserError if a task's TestNG is too old for the listener.
std::vector<Job> jobsOfShard(const Analysis& analysis, const ShardPlan& plan, size_t shard);

}  // namespace afv::launch
