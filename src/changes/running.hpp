#pragma once

#include <span>

#include "changes/comparison.hpp"
#include "changes/run_pairs.hpp"

namespace afv::changes {

/// Fills in Comparison::running, and adds notes on the runs that are not certain.
void compareRunning(std::span<const RunPair> runs, Comparison& comparison);

}  // namespace afv::changes
