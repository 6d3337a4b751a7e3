// The ways in which Maven and Gradle leave the order of a run open.

#include "analysis/tasks/task_doubts.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <string_view>
#include <vector>

#include "support/containers.hpp"
#include "support/version_number.hpp"

namespace afv::analysis {
namespace {

bool runsSeveralClasses(const Scope& scope) {
  return std::ranges::any_of(scope.order, [&](NodeIndex node) {
    return scope.nodes[node].runningClass != scope.nodes[scope.order.front()].runningClass;
  });
}

/// The order within such a class depends on when the other runs.
std::vector<const ClassDecl*> classesLinkedToOthers(const Scope& scope) {
  std::vector<const ClassDecl*> classes;
  const auto addIfApart = [&](NodeIndex one, NodeIndex other) {
    if (scope.nodes[one].runningClass != scope.nodes[other].runningClass)
      append(classes, {scope.nodes[one].runningClass, scope.nodes[other].runningClass});
  };
  for (const Edge& edge : scope.edges)
    if (edge.kind != Edge::Kind::Hidden) addIfApart(edge.from, edge.to);
  for (const GroupDependency& group : scope.groupDependencies)
    for (const std::vector<NodeIndex>* nodes : {&group.members, &group.dependents})
      for (const NodeIndex node : *nodes) addIfApart(node, group.dependents.front());
  dropRepeats(classes);
  return classes;
}

/// Empty if the classes run in the order in which we list them.
std::string_view doubtBetweenClasses(const Scope& scope, const TestTask& task) {
  const bool isTestng = scope.framework == Framework::TestNg;
  if (task.splitsClasses) return "The classes are spread over several JVMs.";
  if (!isTestng && task.reordersJupiterClasses)
    return "JUnit's settings give the classes another order, or run them at the same time.";
  if (isTestng && task.testngRunner == TestNgRunner::Platform)
    return "On the JUnit Platform, the build does not fix the order of TestNG's classes.";
  if (task.classOrder == ClassOrder::FileSystem)
    return "The build runs the classes in the order of the file system. They are shown here by name. To get that "
           "order, set <runOrder>alphabetical</runOrder>.";
  if (task.classOrder == ClassOrder::Changing)
    return "The build's runOrder changes the order of the classes from run to run.";
  const bool numbersClasses =
      task.kind == TestTask::Kind::Gradle || (!task.isVersionAssumed && isAtLeast(task.version, {3, 0, 1}));
  if (isTestng && !numbersClasses && !scope.groupDependencies.empty())
    return "Before 3.0, Surefire ignores its runOrder if a test depends on a group.";
  return {};
}

}  // namespace

void describeTaskIn(Scope& scope, const TestTask& task, std::span<const std::string> uncertainties) {
  scope.task = task.name;
  scope.command = task.command;
  std::vector<std::string> causes(uncertainties.begin(), uncertainties.end());
  for (const UnknownSetting& unknown : task.unknowns) causes.push_back(unknown.why);
  dropRepeats(causes);
  for (const std::string& cause : causes)
    scope.orderDoubts.push_back({fmt::format("The build may behave differently: {}.", cause)});

  const bool isGradleWithTestng = task.kind == TestTask::Kind::Gradle && scope.framework == Framework::TestNg;
  if (isGradleWithTestng && task.testngRunner == TestNgRunner::Platform && scope.order.size() > 1 &&
      !(task.includedNames.empty() && task.excludedNames.empty()))
    scope.orderDoubts.push_back({"Gradle's filter for the names of tests can change TestNG's order."});
  if (!scope.suiteFile.empty()) {
    if (isGradleWithTestng && task.splitsClasses)
      scope.orderDoubts.push_back({"Each of Gradle's JVMs runs the whole suite."});
  } else if (const std::string_view doubt = doubtBetweenClasses(scope, task);
             !doubt.empty() && runsSeveralClasses(scope)) {
    scope.orderDoubts.push_back({std::string(doubt), classesLinkedToOthers(scope), true});
  }
}

}  // namespace afv::analysis
