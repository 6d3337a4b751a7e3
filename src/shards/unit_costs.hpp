#pragma once

#include <span>

#include "model/run_data.hpp"
#include "shards/balance.hpp"
#include "shards/units.hpp"

namespace afv::shards {

/// One for each call of a test in a context.
Costs costsByCount(std::span<const Unit> units);

struct TimedCosts {
  Costs costs;  ///< In milliseconds.
  size_t timedTests = 0;
  size_t untimedTests = 0;
};

/// What the units took in the run, with their set-up. A test that it did not run takes the mean of the others.
TimedCosts costsByDuration(std::span<const Unit> units, const TestRunData& run);

}  // namespace afv::shards
