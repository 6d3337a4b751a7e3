// Describes each task and suite file with its tests, and with the command that runs it.

#include "analysis/tasks/declared_runs.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "analysis/tasks/junit_tasks.hpp"
#include "support/containers.hpp"
#include "support/paths.hpp"
#include "support/text.hpp"
#include "support/version_number.hpp"

namespace afv::analysis {
namespace {

void addDoubt(DeclaredRun& run, std::string_view cause) {
  if (!cause.empty()) run.doubts.push_back(fmt::format("It may run other tests: {}.", cause));
}

void addTestngTests(DeclaredRun& run, const testng::RunFindings& findings) {
  for (const testng::ListedTest& test : findings.tests)
    if (test.isSelected) run.tests.emplace_back(test.runningClass->name, test.method->name);
  addDoubt(run, findings.whyOthersMayRun);
}

/// Whether `-Dsurefire.suiteXmlFiles` makes the task run another suite file.
bool takesSuiteFileAsProperty(const TestTask& task) {
  // With `-am`, the modules that it depends on would look for the file too.
  return task.kind == TestTask::Kind::Surefire && task.profile.empty() && !task.isSkipped &&
         task.testngRunner == TestNgRunner::Direct && task.includedNames.empty() &&
         std::ranges::count(task.command, "-am") == 0 &&
         (task.suiteFiles.empty() || (!task.isVersionAssumed && isAtLeast(task.version, {2, 18, 1})));
}

}  // namespace

DeclaredRun declaredRunOf(const TaskRun& run, const Module& module, std::span<const Scope> moduleScopes) {
  const TestTask& task = *run.task;
  DeclaredRun declared{.module = module.path,
                       .task = task.name,
                       .profile = task.profile,
                       .command = task.command,
                       .commandFolder = task.commandFolder,
                       .isSkipped = task.isSkipped};
  if (runsSuiteFiles(task)) declared.suiteFiles = task.suiteFiles;
  for (const std::string& cause : run.uncertainties) addDoubt(declared, cause);
  if (!module.unsetProperties.empty())
    declared.doubts.push_back(fmt::format("The build also looks for {}, with which it may run other tests.",
                                          join(module.unsetProperties, ", ")));
  addTestngTests(declared, run.findings);
  build::TaskFilter filter(task);
  for (const Scope& scope : moduleScopes) {
    if (scope.framework != Framework::JUnit) continue;
    for (const TestNode& node : scope.nodes)
      if (node.kind == NodeKind::Test && node.runs() &&
          whyJUnitTestIsLeftOut(task, filter, node) == LeftOutReason::None)
        declared.tests.push_back(node.id);
  }
  if (filter.isUndecided() && run.uncertainties.empty()) addDoubt(declared, undecidedFilter);
  sortWithoutRepeats(declared.tests);
  return declared;
}

DeclaredRun declaredRunOf(const std::string& suiteFile, const testng::RunFindings& findings, const Module& module) {
  DeclaredRun declared{.module = module.path, .suiteFiles = {suiteFile}};
  if (const auto task = std::ranges::find_if(module.tasks, takesSuiteFileAsProperty); task != module.tasks.end()) {
    declared.command = task->command;
    declared.commandFolder = task->commandFolder;
    const size_t moduleLength = module.path == "." ? 0 : module.path.size() + 1;
    declared.command.push_back("-Dsurefire.suiteXmlFiles=" + suiteFile.substr(moduleLength));
  }
  addTestngTests(declared, findings);
  sortWithoutRepeats(declared.tests);
  return declared;
}

}  // namespace afv::analysis
