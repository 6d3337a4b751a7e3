#pragma once

#include <filesystem>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "features/flows.hpp"
#include "features/project.hpp"
#include "model/run_data.hpp"

namespace afv::features {

/// Which reports to read.
struct ReportChoice {
  std::vector<std::string> globs;  ///< From the root, or absolute; empty for the usual places.
  std::optional<std::filesystem::file_time_type> notBefore;  ///< Leaves out the reports written earlier.
  /// From the root. A result that belongs to no step is kept only if its source or report lies in one of them.
  std::vector<std::string> paths = {"."};
  std::string testHistory;  ///< The absolute folder of an IDE's own runs, which is searched too; may be empty.
  /// The sorted ids of the tests that the run was started for, if it was not for all. No other result is then missing.
  std::vector<std::string> chosenTests;

  bool operator==(const ReportChoice&) const = default;
};

/// Finds and reads the reports, and joins them to all steps of the flows, selected or not. Any thread may call it.
TestRunData getLastRun(const Flows& flows, const ReportChoice& reports);

/// As "1 failed, 3 blocked, 12 passed in 4.2 s".
std::string describeRun(const TestRunData& run, const Flows& flows);

// An editor reads the reports once for all that is open of a project, and cuts that down for each flow that it shows.

/// The flows to read the reports for: these, and all else that is open.
Flows widenToContents(Project& project, const Flows& flows);
/// Whether a run that was read for `paths` has all results of the flows.
bool coversFlows(std::span<const std::string> paths, const Flows& flows);
/// The part that concerns the flows, of a run that was read for `paths`.
TestRunData narrowRun(TestRunData run, std::span<const std::string> paths, const Flows& flows);

}  // namespace afv::features
