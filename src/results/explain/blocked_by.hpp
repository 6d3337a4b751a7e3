#pragma once

#include "model/analysis.hpp"
#include "model/run_data.hpp"
#include "results/join/merge.hpp"

namespace afv::results {

/// Traces each skip to the failure or the skip at its root, within its context. `outcomes` has one entry for each of
/// `merged.tests`.
void traceSkips(const MergedResults& merged, const Analysis& analysis, Outcomes& outcomes);

}  // namespace afv::results
