#pragma once

#include <optional>
#include <string>
#include <vector>

#include "build/gradle/arguments.hpp"
#include "build/gradle/project.hpp"
#include "build/gradle/task_settings.hpp"
#include "model/class_path.hpp"
#include "support/text_source.hpp"

namespace afv::build {

/// What decides about a task beside the scripts.
struct GradleTaskContext {
  const GradleArguments& user;
  const TextSource& read;
  std::string program;        ///< What starts Gradle in the build's folder.
  std::string gradleVersion;  ///< That of the wrapper; empty without one.
};

/// The project's tasks of type Test, with `test` first.
std::vector<ConfiguredTask> testTasksOf(const GradleProject& project, const GradleTaskContext& context);

/// The task `test`, with all its settings unknown, of a project whose scripts show no sign of it. Otherwise nothing.
std::optional<TestTask> presumedTestTask(const GradleProject& project, const GradleTaskContext& context);

/// Fills in what the libraries on the task's class path decide.
void applyLibraries(ConfiguredTask& configured, const ClassPath& libraries);

}  // namespace afv::build
