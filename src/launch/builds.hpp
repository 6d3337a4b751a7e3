#pragma once

#include <map>
#include <string>
#include <vector>

#include "build/gradle/builds.hpp"
#include "build/maven/maven_builds.hpp"
#include "build/repository/maven_options.hpp"
#include "launch/plan.hpp"
#include "model/test_task.hpp"

namespace afv::launch {

/// A Maven module or Gradle project, as the command will find it.
struct Build {
  BuildTool tool = BuildTool::None;
  std::string folder;
  std::string topFolder;          ///< That of the reactor, or of the Gradle settings.
  std::string gradlePath;         ///< As `:services:checkout`; empty for the root project.
  bool isIncluded = false;        ///< The Gradle settings name it.
  bool hasOutsideParent = false;  ///< A parent pom lies outside the root, and may say more.
  std::vector<TestTask> tasks;    ///< Never empty.
};

using build::mavenOptionsOf;

/// Reads each build once.
class BuildFinder {
 public:
  explicit BuildFinder(const PlanningInputs& inputs);

  /// The build that compiles a class of the module.
  const Build& of(const Module& module, const ClassDecl& type);

 private:
  const Build& load(BuildTool tool, const std::string& folder);

  build::MavenBuilds maven_;
  build::GradleBuilds gradle_;
  std::map<std::string, Build> builds_;
};

/// The start of a command in the build's top folder: the nearest wrapper, or else the installed tool, with goals or
/// tasks. The user's `clean` goes before them.
ProgramCall startOfCall(const Build& build, const PlanningInputs& inputs, const std::vector<std::string>& goals);

/// How long the arguments that name tests may be in all.
size_t longestFilter(const PlanningInputs& inputs);

}  // namespace afv::launch
