#pragma once

#include <span>

#include "results/join/merge.hpp"
#include "results/join/older_runs.hpp"

namespace afv::results {

struct GapInputs {
  const SourceIndex& index;
  std::span<const FileResults> files;
  const MergedResults& merged;
  const TracesByModule& traces;
};

/// Adds to the run each sign that the reports do not tell all of it, and the warnings about damaged ones.
void noteGaps(const GapInputs& inputs, TestRunData& run);

}  // namespace afv::results
