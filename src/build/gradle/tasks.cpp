// Completes a Gradle project's tasks of type Test with their sources, their commands, the user's arguments and the
// engines on their class paths.

#include "build/gradle/tasks.hpp"

#include <algorithm>

#include "build/gradle/source_sets.hpp"
#include "support/containers.hpp"
#include "support/paths.hpp"
#include "support/text.hpp"
#include "support/version_number.hpp"

namespace afv::build {
namespace {

using TaskAspect = UnknownSetting::Aspect;

/// Only a plugin for a JVM language brings `test`. One that cannot be seen may be such a plugin.
bool hasUsualTestTask(const GradleProject& project) {
  const auto isDependency = [](const GradleSetting& setting) {
    return setting.route.starts_with("dependencies.test") ||
           isOneOf(setting.route, {"dependencies.api", "dependencies.implementation"});
  };
  if (project.isAndroid() || project.plugins.contains("java-platform")) return false;
  return project.plugins.contains("java") || project.tasks[0].isNamed ||
         std::ranges::any_of(project.unseen, &UnseenCode::isAboutTests) ||
         std::ranges::any_of(project.settings, isDependency);
}

std::vector<std::string> sourceSetsOf(ConfiguredTask& configured, const GradleProject& project,
                                      const DeclaredTestTask& declared, const std::string& gradleVersion) {
  TestTask& task = configured.task;
  std::vector<std::string> names;
  if (configured.classFolders) {
    for (const ScriptValue& value : *configured.classFolders) {
      const bool isOwn = !value.object.project || value.object.project == &project;
      if (const std::string name = sourceSetOf(value); !name.empty() && isOwn)
        names.push_back(name);
      else
        addUnknown(task, TaskAspect::Classes, "testClassesDirs is given a value that the script computes", task.place);
    }
    return names;
  }
  if (!declared.suite().empty()) return {declared.suite()};
  if (!declared.androidVariant.empty()) return androidSourceSets(declared.androidVariant);
  if (gradleVersion.empty())
    addUnknown(task, TaskAspect::Skipping, "the task has no testClassesDirs, so it runs nothing from Gradle 9 on",
               task.place);
  else if (isAtLeast(gradleVersion, {9}) && !task.findUnknown(TaskAspect::Classes))
    task.isSkipped = true;
  return {"test"};
}

bool namesTask(std::string_view written, const GradleProject& project, const std::string& name) {
  const std::string path = project.path() + ':' + name;
  return written == name || written == path || written == std::string_view(path).substr(1);
}

void applyUserArguments(TestTask& task, const GradleProject& project, const GradleArguments& user) {
  for (const std::string& excluded : user.excludedTasks) task.isSkipped |= namesTask(excluded, project, task.name);
  for (const std::string& named : user.namedTasks)
    if (namesTask(named, project, task.name)) task.isRunByGoals = true;
  std::vector<std::string> patterns;
  for (const auto& [named, pattern] : user.tests)
    if (named.empty() || namesTask(named, project, task.name)) patterns.push_back(validUtf8(pattern));
  if (patterns.empty()) return;
  if (!task.includedNames.empty())
    addUnknown(task, TaskAspect::Classes, "a test must pass both --tests and the task's own filter", task.place);
  task.includedNames = std::move(patterns);
}

void addDoubtsOfProject(ConfiguredTask& configured, const GradleProject& project, const DeclaredTestTask& declared) {
  TestTask& task = configured.task;
  for (const UnseenCode& code : project.unseen)
    if (code.isAboutTests || !configured.statesFramework) addUnknownForAllAspects(task, code.why, code.place.inBuild());
  // What a project above applies may reach down, most likely to tasks that nothing else configures.
  for (const GradleProject* above = project.parent; above && !configured.statesFramework; above = above->parent)
    for (const UnseenCode& code : above->unseen)
      if (code.isAboutTests) addUnknownForAllAspects(task, code.why, code.place.inBuild());
  if (declared.mayBeAbsent)
    addUnknown(task, TaskAspect::Skipping, "Android's plugin makes this task only before version 9", task.place);
  if (declared.name.empty())
    addUnknown(task, TaskAspect::Skipping, "the script computes the name of the task", task.place);
  else if (declared.condition != 0)
    addUnknown(task, TaskAspect::Skipping, "the task is declared under a condition that the script computes",
               task.place);
}

ConfiguredTask completedTask(const GradleProject& project, const DeclaredTestTask& declared,
                             const GradleTaskContext& context) {
  ConfiguredTask configured = configureTask(project, declared);
  TestTask& task = configured.task;
  if (task.place.file.empty() && project.script->exists) task.place.file = project.script->path;
  addDoubtsOfProject(configured, project, declared);
  const bool statesClassPath = !configured.classPath.empty();
  task.passesWithoutSuiteFile = !context.gradleVersion.empty() && !isAtLeast(context.gradleVersion, {9});
  for (const std::string& name : sourceSetsOf(configured, project, declared, context.gradleVersion)) {
    addSourceSet(task, project, name);
    if (!statesClassPath)
      configured.classPath.push_back(ScriptValue::ofObject({.route = "sourceSets." + name + ".runtimeClasspath"}));
  }
  if (statesClassPath && !declared.suite().empty())
    configured.classPath.push_back(
        ScriptValue::ofObject({.route = "sourceSets." + declared.suite() + ".runtimeClasspath"}));
  if (!declared.androidVariant.empty()) addAndroidClassFolders(task, project);
  for (const std::string& part : declared.androidVariant)
    configured.classPath.push_back(ScriptValue::ofObject({.route = "sourceSets." + part + ".runtimeClasspath"}));
  for (std::string& suiteFile : task.suiteFiles) suiteFile = sourceOfResource(project, suiteFile, context.read);
  if (task.reportFolder.empty()) task.reportFolder = joinPath(outputFolderOf(project), "test-results/" + task.name);
  task.commandFolder = project.build->folder;
  // A bare name would also run the tasks of that name in all subprojects.
  const bool isAlone = project.build->projects.size() == 1 && !project.build->hasComputedProjects;
  if (!task.name.empty()) task.command = {context.program, isAlone ? task.name : project.path() + ':' + task.name};
  applyUserArguments(task, project, context.user);
  return configured;
}

}  // namespace

std::vector<ConfiguredTask> testTasksOf(const GradleProject& project, const GradleTaskContext& context) {
  std::vector<ConfiguredTask> tasks;
  for (size_t index = hasUsualTestTask(project) ? 0 : 1; index < project.tasks.size(); ++index)
    tasks.push_back(completedTask(project, project.tasks[index], context));
  return tasks;
}

std::optional<TestTask> presumedTestTask(const GradleProject& project, const GradleTaskContext& context) {
  if (hasUsualTestTask(project) || project.isAndroid()) return std::nullopt;
  TestTask task = completedTask(project, project.tasks[0], context).task;
  addUnknownForAllAspects(task, "no script that can be read declares the task test", task.place);
  return task;
}

void applyLibraries(ConfiguredTask& configured, const ClassPath& libraries) {
  TestTask& task = configured.task;
  const auto has = [&](std::string_view name) {
    return std::ranges::count(libraries.artifacts, name, &Artifact::name) > 0;
  };
  const auto allows = [&](std::string_view engine) {
    return (configured.includedEngines.empty() || std::ranges::count(configured.includedEngines, engine) > 0) &&
           std::ranges::count(configured.excludedEngines, engine) == 0;
  };
  if (configured.framework == GradleFramework::TestNg) {
    task.testngRunner = TestNgRunner::Direct;
    return;
  }
  if (configured.framework == GradleFramework::JUnit4) {
    task.runsJUnit4 = true;
    if (has("testng")) task.whyNoTestNg = "the task runs JUnit 4, as it has no useTestNG()";
    return;
  }
  // The Jupiter engine is nearly always there, and often comes with another library.
  task.runsJupiter = allows("junit-jupiter") && (has("junit-jupiter-engine") || libraries.mayLackArtifacts);
  task.runsJUnit4 = allows("junit-vintage") && has("junit-vintage-engine");
  if (allows("testng") && has("testng-engine")) {
    task.testngRunner = TestNgRunner::Platform;
  } else if (has("testng")) {
    task.whyNoTestNg = "the task runs the JUnit Platform without the TestNG engine";
    if (allows("testng") && libraries.mayLackArtifacts)
      addUnknown(task, TaskAspect::Framework, "a library may bring the TestNG engine: " + libraries.gaps.at(0),
                 task.place);
  }
}

}  // namespace afv::build
