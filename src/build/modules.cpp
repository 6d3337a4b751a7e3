#include "build/modules.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "build/gradle/builds.hpp"
#include "build/maven/surefire.hpp"
#include "support/containers.hpp"
#include "support/text.hpp"
#include "support/version_number.hpp"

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

/// 3.6.0 ignores suite files, and looks at each class alone. Later versions refuse the first, and cure the second.
bool isFirstOnJUnitPlatform(std::string_view version) {
  return VersionNumber::parse(version) == VersionNumber{3, 6, 0};
}

Diagnostic unsupportedSuiteFiles(const TestTask& task) {
  const std::string_view plugin = task.kind == TestTask::Kind::Failsafe ? "Failsafe" : "Surefire";
  const std::string_view effect =
      isFirstOnJUnitPlatform(task.version)
          ? "ignores suiteXmlFiles, so the suite's choice of tests, order, parameters and listeners do not apply"
          : "refuses suiteXmlFiles, so the build fails before any test runs";
  return {.code = "unsupported-suite-files",
          .severity = Severity::Warning,
          .message = fmt::format("{} {} {}", plugin, validUtf8(task.version), effect),
          .file = task.suiteFilesPlace.file,
          .span = task.suiteFilesPlace.span,
          .notes = {{"from 3.6 TestNG runs on the JUnit Platform; 3.5 is the last version that runs suite files"}}};
}

void warnOfUnreadBuild(Module& module, std::string_view cause, Span span) {
  module.buildWarnings.push_back({.code = "unreadable-file",
                                  .severity = Severity::Warning,
                                  .message = fmt::format("cannot read this build file: {}", cause),
                                  .file = module.buildFile,
                                  .span = span,
                                  .notes = {{"so its TestNG version, suite files and listeners are unknown"}}});
}

void addTasks(Module& module, const std::vector<TestTask>& tasks) {
  for (const TestTask& task : tasks) {
    if (task.kind == TestTask::Kind::Surefire) module.surefireVersion = ifExact(task.version);
    addNew(module.suiteFiles, task.suiteFiles);
    addNew(module.listeners, task.listeners);
    addNew(module.systemProperties, task.systemProperties);
    if (isAtLeast(task.version, {3, 6}) && !task.suiteFilesPlace.file.empty() && !task.isSkipped)
      module.buildWarnings.push_back(unsupportedSuiteFiles(task));
  }
}

}  // namespace

void describeModules(std::span<Module> modules, const TextSource& read) {
  Poms poms(read);
  const GradleBuilds gradle(read, {}, {});
  for (Module& module : modules) {
    if (module.tool == BuildTool::Gradle) {
      const GradleModule& project = gradle.moduleOf(module.path);
      if (project.path.empty() && !project.name.empty()) module.name = project.name;
      for (const TestTask& task : project.tasks)
        if (module.testngVersion.empty()) module.testngVersion = ifExact(task.testngVersion);
      addTasks(module, project.tasks);
      append(module.buildWarnings, project.problems);
    } else if (const Pom* pom = module.tool == BuildTool::Maven ? poms.load(module.buildFile) : nullptr) {
      const std::string name = pom->resolve(textOf(pom->project, "artifactId")).value_or("");
      if (!name.empty()) module.name = validUtf8(name);
      module.testngVersion = ifExact(pom->versionOf("org.testng", "testng"));
      addTasks(module, testTasksOf(*pom));
    } else if (const Poms::Failure* failure = poms.failureOf(module.buildFile)) {
      warnOfUnreadBuild(module, failure->cause, failure->span);
    }
  }
}

}  // namespace afv::build
