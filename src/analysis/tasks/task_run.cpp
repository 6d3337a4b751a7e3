// Sets TestNG up as a test task of Maven or Gradle does, and applies its rules.

#include "analysis/tasks/task_run.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <iterator>

#include "analysis/diagnostics.hpp"
#include "diagnostics/reporter.hpp"
#include "graph/concatenate.hpp"
#include "support/containers.hpp"
#include "support/paths.hpp"
#include "support/text.hpp"
#include "support/version_number.hpp"

namespace afv::analysis {
namespace {

using Aspect = UnknownSetting::Aspect;

bool isOfGradle(const TestTask& task) { return task.kind == TestTask::Kind::Gradle; }

testng::BuildSettings settingsOf(const TestTask& task, build::TaskFilter& filter) {
  testng::BuildSettings settings{task};
  const bool hasGroups = !task.groups.empty() || !task.excludedGroups.empty();
  const bool isOnPlatform = task.testngRunner == TestNgRunner::Platform;
  if (isOnPlatform && !isAtLeast(task.version, {3, 6})) {
    if (hasGroups) settings.takesGroups = [&filter](auto groups) { return filter.takesTags(groups); };
  } else if (isOnPlatform || isOfGradle(task) || runsSuiteFiles(task)) {
    settings.passesGroupsOn = true;
  } else if (hasGroups) {
    settings.takesGroups = [&filter](auto groups) { return filter.takesGroups(groups); };
    settings.filtersConfigByGroups = true;
  }
  if (build::filtersMethods(task))
    settings.picksTest = [&filter](const ClassDecl& type, std::string_view method) {
      return filter.picksMethod(type, method);
    };
  settings.picksByInterceptor = settings.picksTest && isOfGradle(task) && !isOnPlatform;
  return settings;
}

Diagnostic missingSuiteFile(const TestTask& task, const std::string& path, const TaskInputs& inputs) {
  Diagnostic missing{.code = "missing-suite-file",
                     .message = fmt::format("the build runs the suite file {}, which does not exist", validUtf8(path)),
                     .file = task.suiteFilesPlace.file.empty() ? inputs.module.buildFile : task.suiteFilesPlace.file,
                     .span = task.suiteFilesPlace.span};
  const std::string* nearest = nullptr;
  for (const std::string& file : inputs.xmlFiles)
    if (fileNameOf(file) == fileNameOf(path) && isWithin(file, inputs.module.path) &&
        (!nearest || isNearer(file, *nearest, path)))
      nearest = &file;
  if (nearest) addNote(missing, "there is a file of that name here", {*nearest});
  addNote(missing, "without the file, the task runs no test");
  const std::string output = joinPath(inputs.module.path, isOfGradle(task) ? "build" : "target");
  if (task.passesWithoutSuiteFile) lowerToWarning(missing);
  if (isWithin(path, output)) makeUncertain(missing, "the build may write the file first");
  return missing;
}

testng::RunFindings runSuites(const TestTask& task, const TaskInputs& inputs, const testng::Options& options) {
  testng::RunFindings all;
  for (const std::string& path : task.suiteFiles) {
    const std::shared_ptr<const testng::Suite>& suite = inputs.suites.at(path);
    if (!suite) {
      all.diagnostics.push_back(missingSuiteFile(task, path, inputs));
      all.whyOthersMayRun = fmt::format("the suite file {} is missing", validUtf8(path));
      continue;
    }
    testng::RunFindings part = inputs.rules.forSuite(inputs.module, *suite, options);
    append(all.scopes, std::move(part.scopes));
    append(all.diagnostics, std::move(part.diagnostics));
    append(all.tests, std::move(part.tests));
    append(all.classes, std::move(part.classes));
    append(all.selectedSteps, std::move(part.selectedSteps));
    append(all.suiteTests, std::move(part.suiteTests));
    if (all.whyOthersMayRun.empty()) all.whyOthersMayRun = std::move(part.whyOthersMayRun);
  }
  return all;
}

std::vector<std::string> uncertaintiesOf(const TestTask& task) {
  std::vector<std::string> phrases;
  for (const UnknownSetting& unknown : task.unknowns)
    if (bearsOnChoiceOfTests(unknown)) phrases.push_back(unknown.why);
  dropRepeats(phrases);
  return phrases;
}

}  // namespace

bool bearsOnChoiceOfTests(const UnknownSetting& unknown) {
  return unknown.aspect != Aspect::Order && unknown.aspect != Aspect::Threads && unknown.aspect != Aspect::Listeners;
}

bool startsTestng(const TestTask& task) {
  // TestNG's tests cannot compile without TestNG. So if we know no reason against it, we only failed to find it.
  return task.testngRunner != TestNgRunner::None || (task.whyNoTestNg.empty() && !isOfGradle(task)) ||
         task.findUnknown(Aspect::Framework) != nullptr;
}

bool runsSuiteFiles(const TestTask& task) {
  return !task.suiteFiles.empty() && task.testngRunner != TestNgRunner::Platform && startsTestng(task) &&
         !isAtLeast(task.version, {3, 6});
}

std::vector<const ClassDecl*> pickClasses(build::TaskFilter& filter, std::span<const ClassDecl* const> classes) {
  std::vector<const ClassDecl*> picked;
  std::ranges::copy_if(classes, std::back_inserter(picked),
                       [&](const ClassDecl* type) { return filter.readsFolderOf(*type) && filter.picksClass(*type); });
  filter.sort(picked);
  return picked;
}

TaskRun runTask(const TestTask& task, const TaskInputs& inputs) {
  TaskRun run{.task = &task, .uncertainties = uncertaintiesOf(task)};
  run.lacksOnlyParent = !run.uncertainties.empty() && std::ranges::all_of(task.unknowns, [](const auto& unknown) {
    return unknown.isOfUnreadParent || !bearsOnChoiceOfTests(unknown);
  });
  if (task.isSkipped || !startsTestng(task)) return run;
  build::TaskFilter filter(task);
  const testng::BuildSettings settings = settingsOf(task, filter);
  testng::Options options = inputs.options;
  options.build = &settings;
  std::vector<Scope>& scopes = run.findings.scopes;
  if (runsSuiteFiles(task)) {
    run.findings = runSuites(task, inputs, options);
  } else {
    run.findings = inputs.rules.forPickedClasses(inputs.module, pickClasses(filter, inputs.classes), options);
    if (scopes.size() > 1 && options.detail != Detail::Faults) {
      Scope whole = graph::concatenate(std::move(scopes));
      scopes.clear();
      scopes.push_back(std::move(whole));
    }
  }
  if (filter.isUndecided()) {
    run.uncertainties.emplace_back(undecidedFilter);
    run.lacksOnlyParent = false;
  }
  run.errors.add(run.findings.diagnostics);
  for (Diagnostic& diagnostic : run.findings.diagnostics) {
    const bool isOfSuiteFile = diagnostic.tests.empty() && diagnostic.file != task.suiteFilesPlace.file;
    if (diagnostic.severity == Severity::Error && !run.uncertainties.empty() && !isOfSuiteFile)
      makeUncertain(diagnostic, run.uncertainties.front());
  }
  return run;
}

}  // namespace afv::analysis
