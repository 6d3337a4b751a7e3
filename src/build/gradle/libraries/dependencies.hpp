#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "build/gradle/libraries/configurations.hpp"
#include "build/gradle/project.hpp"
#include "build/repository/coordinate.hpp"

namespace afv::build {

/// The group of a dependency on a project of the build, whose name is the project's folder.
inline constexpr std::string_view groupOfProjects = ":";

/// What the scripts declare for one class path.
struct DeclaredDependencies {
  struct Platform {
    Coordinate bom;
    bool isEnforced = false;
    bool yieldsToDeclared = false;  ///< As Spring's do: they set every version but one that the script states.
  };

  std::vector<std::string> configurations;  ///< Those that make up the class path, as `testRuntimeClasspath`.
  std::vector<Dependency> dependencies;
  std::vector<Platform> platforms;
  std::vector<Coordinate> constraints;
  std::vector<Coordinate> forced;
  std::vector<std::string> jarPatterns;  ///< Paths from the root, which may hold wildcards.
  /// One for each dependency that a script computes. It is empty unless only the version is computed.
  std::vector<std::string> computedNames;
  std::vector<std::string> gaps;
  bool isTestNgVersionComputed = false;
};

DeclaredDependencies declaredDependencies(const GradleProject& project, const ClassPathConfigurations& configurations);

/// `classPath` has the source sets' class paths, the configurations and the files that a task runs with.
inline DeclaredDependencies declaredDependencies(const GradleProject& project, ScriptValues classPath) {
  return declaredDependencies(project, configurationsOf(project, classPath));
}

/// Nothing if the text is not `group:name`, with or without `:version`, `:classifier` and `@extension`.
std::optional<Coordinate> parseGradleCoordinate(std::string_view text);

}  // namespace afv::build
