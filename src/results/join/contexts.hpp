#pragma once

#include <deque>
#include <span>

#include "results/join/ran_tasks.hpp"
#include "support/hash_map.hpp"

namespace afv::results {

/// What the outcomes point to. It must not be moved.
struct Origins {
  std::deque<RunContext> contexts;
  std::deque<ResultOrigin> origins;
  HashMap<const ClassResults*, const ResultOrigin*> ofClass;
};

/// Gives each of the standing classes its origin, and each context its key.
void findOrigins(const MergedResults& merged, const RanTasksByFolder& folders, const Analysis& analysis,
                 Origins& found);

}  // namespace afv::results
