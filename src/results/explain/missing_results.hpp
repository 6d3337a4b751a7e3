#pragma once

#include <vector>

#include "results/join/outcomes.hpp"

namespace afv::results {

/// The tests that the last run should have a result for, and has none. `run` has one outcome for each of
/// `merged.tests`.
std::vector<MissingResult> findMissingResults(const TestRunData& run, const MergedResults& merged,
                                              const RanTasksByFolder& folders, const Analysis& analysis, RunText& text);

}  // namespace afv::results
