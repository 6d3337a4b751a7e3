#pragma once

#include <string>
#include <vector>

#include "build/gradle/project.hpp"

namespace afv::build {

/// The configurations, which are Gradle's named lists of dependencies, that make up a class path.
struct ClassPathConfigurations {
  std::vector<std::string> resolved;  ///< Those that are on it as a whole, as `testRuntimeClasspath`.
  std::vector<std::string> all;       ///< With those that they extend, in the order of their dependencies.
  std::vector<ScriptValue> files;     ///< What is on it beside them.
};

ClassPathConfigurations configurationsOf(const GradleProject& project, ScriptValues classPath);

}  // namespace afv::build
