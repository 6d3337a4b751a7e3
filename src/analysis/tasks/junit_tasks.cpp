// Says which JUnit tests a task runs. They depend on nothing, so the task's filters alone decide.

#include "analysis/tasks/junit_tasks.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>
#include <vector>

#include "analysis/tasks/task_run.hpp"
#include "frameworks/junit/categories.hpp"
#include "frameworks/junit/engine.hpp"
#include "frameworks/junit/junit.hpp"
#include "graph/closure.hpp"
#include "support/version_number.hpp"

namespace afv::analysis {
namespace {

/// An inner class runs as a part of the class around it.
const ClassDecl* outermostClassOf(const ClassDecl* type) {
  return type->outer && !type->isStatic ? outermostClassOf(type->outer) : type;
}

bool startsEngineOf(const TestTask& task, const TestNode& test) {
  // The tests cannot compile without their library. So if we found no framework at all, we only failed to find it.
  const bool knowsFrameworks = task.runsJUnit4 || task.runsJupiter || task.testngRunner != TestNgRunner::None;
  if (!knowsFrameworks || task.findUnknown(UnknownSetting::Aspect::Framework)) return true;
  return junit::isJUnit4Test(*test.method) ? task.runsJUnit4 : task.runsJupiter;
}

bool takesGroupsOf(const TestTask& task, build::TaskFilter& filter, const TestNode& test) {
  if (task.groups.empty() && task.excludedGroups.empty()) return true;
  if (!junit::isJUnit4Test(*test.method)) return filter.takesTags(test.groups);
  // Only Surefire's own provider for JUnit 4 looks past the nearest base class that has categories.
  const bool isOfSurefire = task.kind != TestTask::Kind::Gradle && !task.runsJupiter;
  const bool seesAllBases = isOfSurefire && isAtLeast(task.version, {2, 15});
  const std::optional<junit::Categories> categories = junit::findCategories(
      *test.runningClass, *test.method, seesAllBases ? junit::BaseCategories::All : junit::BaseCategories::Nearest);
  // Its early releases may drop a whole class for the class's own categories.
  if (!categories || (isOfSurefire && !seesAllBases && categories->hasAnyOfClass)) return filter.takesUnknown();
  return filter.takesCategories(categories->named, categories->withSupertypes);
}

}  // namespace

LeftOutReason whyJUnitTestIsLeftOut(const TestTask& task, build::TaskFilter& filter, const TestNode& test) {
  const ClassDecl& type = *test.runningClass;
  const ClassDecl& host = test.startedClass();
  if (!filter.readsFolderOf(type) && !filter.readsFolderOf(host)) return LeftOutReason::OutsideTestSources;
  if (task.isSkipped) return LeftOutReason::TestsSkipped;
  if (!startsEngineOf(task, test)) return LeftOutReason::FrameworkNotStarted;
  if (runsSuiteFiles(task) && task.testngRunner == TestNgRunner::Direct && !task.runsJupiter)
    return LeftOutReason::InNoSuite;
  // An inner class of an abstract class runs in the subclasses of that, whatever they are called.
  const ClassDecl& outer = *outermostClassOf(&type);
  if (!outer.isAbstract && !filter.picksClass(outer) && !filter.picksClass(type) && !filter.picksClass(host))
    return LeftOutReason::ClassNotPicked;
  if (!filter.picksMethod(type, test.name())) return LeftOutReason::MethodNotPicked;
  if (!takesGroupsOf(task, filter, test)) return LeftOutReason::GroupNotPicked;
  return LeftOutReason::None;
}

std::optional<Scope> analyseJUnit(const build::Builds& builds, const Module& module,
                                  std::span<const ClassDecl* const> classes, Detail detail) {
  std::optional<Scope> scope = junit::analyseModule(module, classes, detail);
  // The version matters only to inner classes, and finding it means resolving the class path.
  const auto isOfInnerClass = [](const TestNode& node) {
    return outermostClassOf(node.runningClass) != node.runningClass;
  };
  if (!scope || scope->orderIsCertain() || std::ranges::none_of(scope->nodes, isOfInnerClass)) return scope;
  for (const Artifact& artifact : builds.classPathOf(module).artifacts)
    if (artifact.group == "org.junit.jupiter") return junit::analyseModule(module, classes, detail, artifact.version);
  return scope;
}

std::optional<Scope> junitScopeOf(const TestTask& task, const build::Builds& builds, const Module& module,
                                  std::span<const ClassDecl* const> classes, Detail detail) {
  build::TaskFilter filter(task);
  std::vector<const ClassDecl*> sorted(classes.begin(), classes.end());
  filter.sort(sorted);
  std::optional<Scope> scope = analyseJUnit(builds, module, sorted, detail);
  if (!scope) return std::nullopt;
  std::vector<NodeIndex> kept;
  for (NodeIndex node = 0; node < scope->nodes.size(); ++node) {
    const TestNode& test = scope->nodes[node];
    if (test.kind != NodeKind::Test || whyJUnitTestIsLeftOut(task, filter, test) != LeftOutReason::None) continue;
    kept.push_back(node);
  }
  if (kept.empty()) return std::nullopt;
  scope = graph::narrow(std::move(*scope), kept, {});
  if (filter.isUndecided())
    scope->orderDoubts.push_back({fmt::format("The build may behave differently: {}.", undecidedFilter)});
  return scope;
}

}  // namespace afv::analysis
