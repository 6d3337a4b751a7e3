#pragma once

#include <span>

#include "changes/comparison.hpp"
#include "changes/run_pairs.hpp"

namespace afv::changes {

/// Fills in Comparison::moves. It goes by Comparison::links and Comparison::running, which must be there already.
void compareOrder(std::span<const RunPair> runs, Comparison& comparison);

}  // namespace afv::changes
