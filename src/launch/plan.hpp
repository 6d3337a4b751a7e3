#pragma once

// From chosen steps to the build's commands. It starts nothing, and reaches the disk only through its inputs.

#include <functional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "graph/selector.hpp"
#include "model/analysis.hpp"
#include "support/text_source.hpp"

namespace afv::launch {

/// Analyses suite files, given from the root.
using SuiteAnalyser = std::function<Analysis(const std::vector<std::string>& suiteFiles)>;

struct PlanningInputs {
  TextSource read;
  SuiteAnalyser analyseSuites;
  /// Whether a wrapper script, given from the root, may be started as it is.
  std::function<bool(std::string_view path)> isExecutable;
  /// Puts a file that a command needs outside the project, and returns its absolute path, which ends in `name`.
  std::function<std::string(std::string_view name, std::string_view text)> store;
  std::string root;  ///< Absolute.
  bool isWindows = false;
  std::vector<std::string> buildArguments;
};

/// A program to start.
struct ProgramCall {
  std::string folder;                  ///< The working folder, from the root.
  std::vector<std::string> arguments;  ///< First the program: a path from `folder`, or a name to look for on PATH.
  std::vector<std::pair<std::string, std::string>> environment;  ///< Variables to add.
};

struct BuildCommand {
  ProgramCall call;
  std::string module;            ///< Module::path.
  std::vector<StepId> selected;  ///< The tests that were asked for.
  std::vector<StepId> tests;     ///< All tests that will run.
  std::string reportFolder;      ///< Where Maven will write, if that is known.
};

struct RunPlan {
  std::vector<StepId> tests;           ///< All tests that will run, each once, prerequisites first.
  std::vector<BuildCommand> commands;  ///< To run one after another.
  std::vector<std::string> notes;      ///< Sentences on where the run differs from what was asked.
};

/// Runs the selected tests with all that they need. The analysis should hold whole modules or suites, with
/// Detail::Flows. Throws UserError if none of the tests can run, or no build can run them.
RunPlan planRun(const Analysis& analysis, const graph::Selection& selection, const PlanningInputs& inputs);

}  // namespace afv::launch
