#include "build_files/modules.hpp"

#include <algorithm>

#include "build_files/gradle_dependencies.hpp"
#include "build_files/gradle_tasks.hpp"
#include "build_files/surefire.hpp"
#include "support/text.hpp"

namespace afv::build_files {
namespace {

/// Ranges and wildcards leave the choice to the repository.
std::string ifExact(const std::string& version) {
  const bool isExact = !version.empty() && version[0] >= '0' && version[0] <= '9' && contains(version, ".") &&
                       version.find_first_of("+,:@![]() ") == std::string::npos;
  return isExact ? validUtf8(version) : "";
}

void addNew(std::vector<std::string>& items, const std::vector<std::string>& more) {
  for (const std::string& item : more)
    if (std::ranges::count(items, validUtf8(item)) == 0) items.push_back(validUtf8(item));
}

void addTasks(Module& module, const std::vector<TestTask>& tasks) {
  for (const TestTask& task : tasks) {
    if (task.kind == TestTask::Kind::Surefire) module.surefireVersion = ifExact(task.version);
    addNew(module.suiteFiles, task.suiteFiles);
    addNew(module.listeners, task.listeners);
  }
}

}  // namespace

void describeModules(std::span<Module> modules, const TextSource& read) {
  Poms poms(read);
  GradleScripts scripts(read);
  for (Module& module : modules) {
    if (module.tool == BuildTool::Gradle) {
      const GradleProject project = scripts.load(module.path);
      if (!project.name.empty()) module.name = validUtf8(project.name);
      module.testngVersion = ifExact(testNgVersionOf(project));
      addTasks(module, testTasksOf(project));
    } else if (const Pom* pom = module.tool == BuildTool::Maven ? poms.load(module.buildFile) : nullptr) {
      const std::string name = pom->resolve(textOf(pom->project, "artifactId")).value_or("");
      if (!name.empty()) module.name = validUtf8(name);
      module.testngVersion = ifExact(pom->versionOf("org.testng", "testng"));
      addTasks(module, testTasksOf(*pom));
    }
  }
}

std::vector<Diagnostic> checkBuild(const Module& module, const Scope& scope) {
  return scope.framework == Framework::TestNg ? module.buildWarnings : std::vector<Diagnostic>();
}

}  // namespace afv::build_files
