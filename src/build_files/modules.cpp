#include "build_files/modules.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "build_files/gradle_dependencies.hpp"
#include "build_files/gradle_tasks.hpp"
#include "build_files/surefire.hpp"
#include "support/hash_map.hpp"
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
  for (const std::string& item : more) items.push_back(validUtf8(item));
  dropRepeats(items);
}

/// 3.6.0 ignores suite files, and looks at each class alone. Later versions refuse the first, and cure the second.
bool isFirstOnJUnitPlatform(std::string_view version) { return version == "3.6.0" || version.starts_with("3.6.0-"); }

Diagnostic unsupportedSuiteFiles(const TestTask& task) {
  const std::string_view plugin = task.kind == TestTask::Kind::Failsafe ? "Failsafe" : "Surefire";
  const std::string_view effect =
      isFirstOnJUnitPlatform(task.version)
          ? "ignores suiteXmlFiles, so the suite's choice of tests, order, parameters and listeners do not apply"
          : "refuses suiteXmlFiles, so the build fails before any test runs";
  return {.code = "unsupported-suite-files",
          .severity = Severity::Warning,
          .message = fmt::format("{} {} {}", plugin, validUtf8(task.version), effect),
          .file = task.suiteFilesOrigin,
          .span = task.suiteFilesSpan,
          .notes = {{"from 3.6 TestNG runs on the JUnit Platform; 3.5 is the last version that runs suite files"}}};
}

/// With these, TestNG goes on without a prerequisite that it cannot find.
bool excusesMissingPrerequisite(const TestNode& node) {
  const auto setsIt = [](const Annotation& annotation) { return annotation.find("ignoreMissingDependencies"); };
  return node.alwaysRun || std::ranges::any_of(node.method->annotations, setsIt) ||
         std::ranges::any_of(node.method->owner->annotations, setsIt);
}

void warnOfDependenciesAcrossClasses(const Module& module, const Scope& scope, std::vector<Diagnostic>& warnings) {
  std::set<std::pair<std::string_view, Span>> reported;
  const auto warn = [&](const TestNode& dependent, Location origin, std::string_view needed) {
    if (dependent.kind != NodeKind::Test || !dependent.runs || excusesMissingPrerequisite(dependent)) return;
    if (!reported.emplace(origin.file, origin.span).second) return;
    warnings.push_back({.code = "unsupported-cross-class-dependency",
                        .severity = Severity::Warning,
                        .message = fmt::format("{} needs {} from another class, which Surefire {} cannot find",
                                               dependent.name(), needed, module.surefireVersion),
                        .file = std::string(origin.file),
                        .span = origin.span,
                        .tests = {dependent.id},
                        .notes = {{"it looks at each class alone, and then runs no test at all; 3.6.1 cures this"}}});
  };
  for (const Edge& edge : scope.edges) {
    const TestNode& needed = scope.nodes[edge.from];
    if (needed.kind == NodeKind::Test && needed.runningClass != scope.nodes[edge.to].runningClass)
      warn(scope.nodes[edge.to], edge.origin, needed.name());
  }
  for (const GroupDependency& group : scope.groupDependencies) {
    HashSet<const ClassDecl*> classes;
    for (const NodeIndex member : group.members) classes.insert(scope.nodes[member].runningClass);
    for (size_t index = 0; index < group.dependents.size() && !classes.empty(); ++index)
      if (const TestNode& dependent = scope.nodes[group.dependents[index]]; !classes.contains(dependent.runningClass))
        warn(dependent, group.origins[index], fmt::format("group \"{}\"", group.group));
  }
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
    if (isAtLeast(task.version, 3, 6) && !task.suiteFilesOrigin.empty() && !task.isSkipped)
      module.buildWarnings.push_back(unsupportedSuiteFiles(task));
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
      if (const std::string& problem = scripts.problemOf(module.buildFile); !problem.empty())
        warnOfUnreadBuild(module, problem, {});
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

std::vector<Diagnostic> checkBuild(const Module& module, const Scope& scope) {
  if (scope.framework != Framework::TestNg) return {};
  std::vector<Diagnostic> warnings = module.buildWarnings;
  if (isFirstOnJUnitPlatform(module.surefireVersion)) warnOfDependenciesAcrossClasses(module, scope, warnings);
  return warnings;
}

}  // namespace afv::build_files
