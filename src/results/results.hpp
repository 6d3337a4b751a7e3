#pragma once

#include <chrono>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "model/analysis.hpp"
#include "model/run_data.hpp"

namespace afv::results {

struct Request {
  std::filesystem::path root;
  std::vector<std::string> globs;  ///< Relative to the root, or absolute; empty for the defaults.
  std::optional<std::filesystem::file_time_type> notBefore;  ///< Leaves out the reports written earlier.
};

/// Finds and reads the reports, and joins their rows to the analysed tests. Nothing else in the program touches one.
/// Rows of classes that `analysis.declarations` hold but its scopes do not were not asked for, and are left out.
TestRunData readLastRun(const Request& request, const Analysis& analysis);

}  // namespace afv::results
