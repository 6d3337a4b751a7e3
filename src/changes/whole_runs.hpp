#pragma once

#include <span>

#include "changes/comparison.hpp"
#include "changes/run_pairs.hpp"

namespace afv::changes {

/// Fills in Comparison::ofRuns.
void compareWholeRuns(std::span<const RunPair> runs, Comparison& comparison);

}  // namespace afv::changes
