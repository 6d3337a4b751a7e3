#pragma once

#include <span>

#include "changes/comparison.hpp"
#include "changes/run_pairs.hpp"

namespace afv::changes {

/// Fills in Comparison::moves. Its links must be there already, since they tell which test is to blame.
void compareOrder(std::span<const RunPair> runs, Comparison& comparison);

}  // namespace afv::changes
