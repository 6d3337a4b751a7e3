// A run takes these calls in turn: getRunSources, planRun, and then a CommandWatch around the process of each command.
// None of them starts a process.
#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "features/flows.hpp"
#include "features/project.hpp"
#include "features/run_sources.hpp"
#include "launch/local_machine.hpp"
#include "launch/plan.hpp"
#include "model/run_data.hpp"

namespace afv::features {

struct RunChoice {
  std::vector<std::string> selectors;
  /// If set, only what failed or was blocked in this run is chosen, and `selectors` may be empty.
  const TestRunData* failedIn = nullptr;
  uint16_t debugPort = 0;
  /// If set, only the tests that have changed since this git revision are chosen, and `selectors` may be empty.
  std::string changedSince;
};

/// It points into the sources that it was planned from.
struct PreparedRun {
  launch::RunPlan plan;
  std::unique_ptr<launch::LocalMachine> machine;  ///< The temporary files that the commands name go with it.
};

launch::PlanningInputs planningInputsOf(Project& project, const RunSources& sources, launch::LocalMachine& machine,
                                        uint16_t debugPort);

/// The build commands that run the chosen tests with all that they need; none if nothing has failed or changed.
/// Throws UserError if the tests cannot be run.
PreparedRun planRun(Project& project, const RunSources& sources, const RunChoice& choice);

/// A testng.xml that runs the selected tests of the flows, or all of them, with all that they need.
std::string getSuiteFile(Project& project, const Flows& flows);

/// The tests that the commands run, with the diagnostics that concern them.
Analysis stepsOf(const Flows& flows, std::span<const launch::BuildCommand> commands);

}  // namespace afv::features
