#pragma once

// From chosen steps to the build's commands. It starts nothing, and reaches the disk only through its inputs.

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "launch/choice.hpp"
#include "launch/jobs.hpp"
#include "model/analysis.hpp"
#include "support/text_source.hpp"

namespace afv::launch {

struct PlanningInputs {
  TextSource read;
  /// Whether a wrapper script, given from the root, may be started as it is.
  std::function<bool(std::string_view path)> isExecutable;
  /// Puts a file into the run's temporary folder, and returns its absolute path, which ends in `name`.
  std::function<std::string(std::string_view name, std::string_view bytes)> store;
  std::string root;  ///< Absolute.
  bool isWindows = false;
  std::vector<std::string> buildArguments;
  std::string namedSuite;   ///< The suite file that the user named, from the root; may be empty.
  bool wantsAlone = false;  ///< No suite or filter of the build is to count.
  uint16_t debugPort = 0;   ///< Where the test JVM is to wait for a debugger; 0 if it is not to.
};

/// A program to start.
struct ProgramCall {
  std::string folder;                  ///< The working folder, from the root.
  std::vector<std::string> arguments;  ///< First the program: a path from `folder`, or a name to look for on PATH.
};

struct BuildCommand {
  ProgramCall call;
  std::vector<Job> jobs;
};

/// It points into the analysis that it was made from.
struct RunPlan {
  std::vector<StepId> tests;           ///< All tests that will run, each once, prerequisites first.
  std::vector<BuildCommand> commands;  ///< To run one after another.
  std::vector<std::string> notes;      ///< Sentences on where the run differs from what was asked, or from the build's.
  std::string eventFile;               ///< Absolute. The listener appends to it.
};

/// Runs the chosen tests with all that they need. Throws UserError if no build can run them as it would in full.
RunPlan planRun(const Analysis& analysis, const Choice& choice, const PlanningInputs& inputs);

RunPlan planJobs(std::vector<Job> jobs, const PlanningInputs& inputs);

}  // namespace afv::launch
