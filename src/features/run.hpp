// A run takes these calls in turn: getRunSources, planRun, then for each command reportsOf and getLastRun around its
// process, and at last judgeRun. None of them starts a process.
#pragma once

#include <memory>
#include <span>
#include <string>
#include <vector>

#include "features/flows.hpp"
#include "features/last_run.hpp"
#include "features/project.hpp"
#include "launch/local_machine.hpp"
#include "launch/plan.hpp"
#include "model/run_data.hpp"

namespace afv::features {

/// Where the steps of a run are taken from: a suite file if there is one, and otherwise a whole module, since the
/// set-up that a step needs may lie anywhere in it.
struct RunSources {
  std::string module;     ///< Its folder, from the root.
  std::string suiteFile;  ///< From the root; may be empty.
  Flows flows;
};

/// What is left empty of `module` and `suiteFile` comes from the target's first path.
/// Throws ExplainedError if there are no tests.
RunSources getRunSources(Project& project, Target target, std::string module = {}, std::string suiteFile = {});

struct RunChoice {
  std::vector<std::string> selectors;
  /// If set, only what failed or was blocked in this run is chosen, and `selectors` may be empty.
  const TestRunData* failedIn = nullptr;
};

struct PreparedRun {
  launch::RunPlan plan;
  std::unique_ptr<launch::LocalMachine> machine;  ///< The temporary files that the commands name go with it.
};

/// The build commands that run the chosen tests with all that they need; none if nothing failed that could be run
/// again. Throws UserError if the tests cannot be run.
PreparedRun planRun(Project& project, const Flows& flows, const RunChoice& choice);

/// A testng.xml that runs the selected tests of the flows, or all of them, with all that they need.
std::string getSuiteFile(Project& project, const Flows& flows);

/// The part of the flows that a command runs.
Analysis stepsOf(const Flows& flows, const launch::BuildCommand& command);

/// The reports that a command will write if it starts now. Globs of the user's own stay as they are.
ReportChoice reportsOf(const launch::BuildCommand& command, ReportChoice reports);

struct RunJudgement {
  bool fallsShort = false;              ///< It must not count as green, whatever the build said.
  std::vector<std::string> complaints;  ///< Sentences on the selected tests that did not run.
};

/// `runs` holds what each command of the plan reported.
RunJudgement judgeRun(const launch::RunPlan& plan, std::span<const TestRunData> runs);

}  // namespace afv::features
