#pragma once

#include "cli/options.hpp"
#include "cli/project.hpp"
#include "results/results.hpp"

namespace afv::cli {

/// A request for the reports that the command line names, for use with an analysis of its paths.
results::Request resultsRequest(const Options& options, Project& project);

}  // namespace afv::cli
