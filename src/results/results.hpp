#pragma once

#include <chrono>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "model/analysis.hpp"
#include "model/run_data.hpp"
#include "results/kept_report.hpp"

namespace afv::results {

struct Request {
  std::filesystem::path root;
  std::vector<std::string> globs;  ///< Relative to the root, or absolute; empty for the defaults.
  std::optional<std::filesystem::file_time_type> notBefore;  ///< Leaves out the reports written earlier.
  /// Those of the analysis. Rows of classes outside its scopes are kept only if their source or report lies in one.
  std::vector<std::string> paths = {"."};
  std::optional<std::vector<KeptReport>> onlyKept;  ///< Results to take in place of all that is on the disk.
  std::vector<std::string> moreGlobs;               ///< Searched besides the others, as for an IDE's history of runs.
  /// `root` is not the project's, but a folder with the reports of one earlier run. They are not held against the
  /// sources and the build as these are today.
  bool isArchived = false;
};

class SourceIndex;
struct RunText;

/// Where Maven, Gradle and TestNG write their reports.
std::vector<std::string> defaultGlobs();

/// Finds and reads the reports, and joins their rows to the analysed tests.
/// The analysis needs Detail::Flows, and must not have been narrowed by a selection. Any thread may call it.
TestRunData readLastRun(const Request& request, const Analysis& analysis);

/// The same for a caller that reads many runs with one index, and looks at their files in `text`.
TestRunData readRun(const Request& request, const SourceIndex& index, const std::shared_ptr<RunText>& text);

}  // namespace afv::results
