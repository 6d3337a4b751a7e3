#pragma once

#include "graph/selector.hpp"
#include "model/run_data.hpp"

namespace afv::launch {

/// The tests that failed or were blocked. A class whose set-up or tear-down failed without blocking any is taken whole.
graph::Selection testsToRerun(const Analysis& analysis, const TestRunData& run);

}  // namespace afv::launch
