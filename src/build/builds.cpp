// Fills in a module from its Maven or Gradle build.

#include "build/builds.hpp"

#include <algorithm>

#include "support/containers.hpp"
#include "support/paths.hpp"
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

/// What the tasks have in common serves a view of the whole module, and the suite files that no task names.
void sumUpTasks(Module& module) {
  for (const TestTask& task : module.tasks) {
    if (!task.profile.empty()) continue;
    if (module.testngVersion.empty()) module.testngVersion = task.testngVersion;
    addNew(module.suiteFiles, task.suiteFiles);
    addNew(module.listeners, task.listeners);
    addNew(module.systemProperties, task.systemProperties);
  }
}

}  // namespace

void Builds::readShared(const Module& module) const {
  if (module.tool == BuildTool::Maven) maven_.readShared(module.buildFile);
  if (module.tool == BuildTool::Gradle) gradle_.readShared(module.path);
}

void Builds::describe(Module& module, std::span<const std::string> foldersWithTests) const {
  if (module.tool == BuildTool::Maven) describeMaven(module);
  if (module.tool == BuildTool::Gradle) describeGradle(module, foldersWithTests);
  for (TestTask& task : module.tasks) task.testngVersion = ifExact(task.testngVersion);
  sumUpTasks(module);
}

void Builds::describeMaven(Module& module) const {
  MavenModule described = maven_.moduleOf(module.buildFile);
  if (!described.name.empty()) module.name = std::move(described.name);
  module.tasks = std::move(described.tasks);
  module.sourceEncoding = std::move(described.sourceEncoding);
  module.buildWarnings = std::move(described.problems);
}

void Builds::describeGradle(Module& module, std::span<const std::string> foldersWithTests) const {
  const GradleModule& top = gradle_.moduleOf(module.path);
  if (top.path.empty() && !top.name.empty()) module.name = top.name;
  module.sourceEncoding = top.sourceEncoding;
  module.buildWarnings = top.problems;
  // A subproject without a build file of the usual name is part of the module at the top of its build. If the settings
  // compute its name, only its tests give it away.
  std::vector<std::string> folders = {module.path};
  if (top.buildFolder == module.path) {
    append(folders, gradle_.projectFoldersAround(module.path));
    folders.insert(folders.end(), foldersWithTests.begin(), foldersWithTests.end());
    dropRepeats(folders);
  }
  for (const std::string& folder : folders) {
    const GradleModule& project = gradle_.moduleOf(folder);
    const std::string_view buildFile = fileNameOf(project.buildFile);
    const bool isOwnModule = buildFile == "build.gradle" || buildFile == "build.gradle.kts";
    if (folder != module.path && (isOwnModule || project.buildFolder != module.path)) continue;
    if (std::ranges::count(foldersWithTests, folder) > 0)
      if (std::optional<TestTask> task = gradle_.presumedTaskOf(folder)) module.tasks.push_back(std::move(*task));
    append(module.tasks, project.tasks);
    addNew(module.unsetProperties, project.unsetProperties);
  }
}

const ClassPath& Builds::classPathOf(const Module& module) const {
  static const ClassPath none;
  if (module.tool == BuildTool::None) return none;
  return module.tool == BuildTool::Maven ? maven_.classPathOf(module.buildFile) : gradle_.classPathOf(module.path);
}

bool Builds::keepsFrameworksToTests(const Module& module, bool hasTests) const {
  const std::string main = joinPath(module.path, "src/main");
  const auto overlapsMain = [&](const std::string& folder) { return isWithin(folder, main) || isWithin(main, folder); };
  const auto mayScanMain = [&](const TestTask& task) {
    return task.sourceFolders.empty() || std::ranges::any_of(task.sourceFolders, overlapsMain);
  };
  if (module.tasks.empty() || std::ranges::any_of(module.tasks, mayScanMain)) return false;
  return module.tool == BuildTool::Maven ? maven_.keepsFrameworksToTests(module.buildFile, hasTests)
                                         : gradle_.keepsFrameworksToTests(module.path, hasTests);
}

}  // namespace afv::build
