#pragma once

#include <vector>

#include "graph/flow.hpp"
#include "model/run_data.hpp"

namespace afv::results {

/// The flow's chain of dependencies whose durations add up to the most, prerequisites first.
/// It has two steps or more, or none.
std::vector<NodeIndex> slowestChain(const TestRunData& run, const graph::Flow& flow);

}  // namespace afv::results
