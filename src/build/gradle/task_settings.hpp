#pragma once

#include <optional>
#include <string>
#include <vector>

#include "build/gradle/project.hpp"
#include "build/gradle/task_members.hpp"
#include "model/test_task.hpp"

namespace afv::build {

/// A task with all that its own settings say. What depends on its libraries is still open.
struct ConfiguredTask {
  TestTask task;
  GradleFramework framework = GradleFramework::JUnit4;
  bool statesFramework = false;
  std::optional<std::vector<ScriptValue>> classFolders;  ///< Nothing if `testClassesDirs` is not set.
  std::vector<ScriptValue> classPath;
  std::vector<std::string> includedEngines;
  std::vector<std::string> excludedEngines;
};

ConfiguredTask configureTask(const GradleProject& project, const DeclaredTestTask& declared);

/// Adds nothing if the same is known to be unknown.
void addUnknown(TestTask& task, UnknownSetting::Aspect aspect, const std::string& why, const BuildPlace& place);
void addUnknownForAllAspects(TestTask& task, const std::string& why, const BuildPlace& place);

}  // namespace afv::build
