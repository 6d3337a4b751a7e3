#pragma once

#include <map>
#include <string>
#include <utility>
#include <vector>

#include "build/repository/maven_options.hpp"
#include "build/task_filter.hpp"
#include "launch/plan.hpp"
#include "model/test_task.hpp"

namespace afv::launch {

/// A Maven module or Gradle project, as the command will find it.
struct Build {
  BuildTool tool = BuildTool::None;
  std::string folder;           ///< Module::path.
  std::string topFolder;        ///< That of the reactor, or of the Gradle settings.
  std::string gradlePrefix;     ///< What stands before the name of one of its tasks, as `:services:checkout:`.
  std::vector<TestTask> tasks;  ///< Never empty. A version that is only assumed is left empty.
  mutable std::vector<build::TaskFilter> filters;  ///< One for each task. A filter notes what it could not decide.
  bool hasOutsideParent = false;                   ///< A parent pom is not to be had, and may say more.
};

using build::mavenOptionsOf;

/// Sorts the tasks that the analysis has read into builds.
class BuildFinder {
 public:
  /// The build that compiles a class of the module.
  const Build& of(const Module& module, const ClassDecl& type);

 private:
  std::map<std::pair<std::string, std::string>, Build> builds_;  ///< By module and Gradle prefix.
};

/// The start of a command in the build's top folder: the nearest wrapper, or else the installed tool, with goals or
/// tasks. The user's `clean` goes before them.
ProgramCall startOfCall(const Build& build, const PlanningInputs& inputs, const std::vector<std::string>& goals);

/// How long the arguments that name tests may be in all.
size_t longestFilter(const PlanningInputs& inputs);

}  // namespace afv::launch
