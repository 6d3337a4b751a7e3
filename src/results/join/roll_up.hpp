#pragma once

#include "results/join/file_results.hpp"
#include "results/join/source_index.hpp"

namespace afv::results {

/// Reads `results.file`, and fills in the rest.
void rollUp(FileResults& results, const SourceIndex& index);

}  // namespace afv::results
