// Fills in a module from its Maven or Gradle build.

#include "build/modules.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "build/gradle/builds.hpp"
#include "build/maven/maven_builds.hpp"
#include "support/containers.hpp"
#include "support/text.hpp"

namespace afv::build {
namespace {

/// Ranges and wildcards leave the choice to the repository.
std::string ifExact(const std::string& version) {
  const bool isExact = !version.empty() && version[0] >= '0' && version[0] <= '9' && contains(version, ".") &&
                       version.find_first_of("+,:@![]() ") == std::string::npos;
  return isExact ? validUtf8(version) : "";
}

void addNew(std::vector<std::string>& items, const std::vector<std::string>& more) {
  for (const std::string& item : more) items.push_back(validUtf8(item));
  dropRepeats(items);
}

void addTasks(Module& module, const std::vector<TestTask>& tasks) {
  for (const TestTask& task : tasks) {
    if (!task.profile.empty()) continue;
    if (task.kind == TestTask::Kind::Surefire && !task.isVersionAssumed) module.surefireVersion = ifExact(task.version);
    addNew(module.suiteFiles, task.suiteFiles);
    addNew(module.listeners, task.listeners);
    addNew(module.systemProperties, task.systemProperties);
  }
}

}  // namespace

void describeModules(std::span<Module> modules, const TextSource& read) {
  const MavenBuilds maven(read, {}, {});
  const GradleBuilds gradle(read, {}, {});
  for (Module& module : modules) {
    if (module.tool == BuildTool::Gradle) {
      const GradleModule& project = gradle.moduleOf(module.path);
      if (project.path.empty() && !project.name.empty()) module.name = project.name;
      for (const TestTask& task : project.tasks)
        if (module.testngVersion.empty()) module.testngVersion = ifExact(task.testngVersion);
      addTasks(module, project.tasks);
      append(module.buildWarnings, project.problems);
    } else if (module.tool == BuildTool::Maven) {
      const MavenModule& described = maven.moduleOf(module.buildFile);
      if (!described.name.empty()) module.name = described.name;
      if (!described.tasks.empty()) module.testngVersion = ifExact(described.tasks[0].testngVersion);
      addTasks(module, described.tasks);
      append(module.buildWarnings, described.problems);
    }
  }
}

}  // namespace afv::build
