// Decides which Surefire or Failsafe execution, or which Gradle task, runs a test, by the filters of each.

#include "launch/task_choice.hpp"

#include <algorithm>
#include <array>
#include <string>
#include <tuple>

#include "build/gradle/filters.hpp"
#include "support/paths.hpp"

namespace afv::launch {
namespace {

using build::Picked;

const build::SurefireFilter& surefireFilterOf(const Build& build, const TestTask& task) {
  return build.surefireFilters.at(static_cast<size_t>(&task - build.tasks.data()));
}

bool isInSourceSet(const TestTask& task, const ClassDecl& type) {
  return task.sourceFolders.empty() || std::ranges::any_of(task.sourceFolders, [&](const std::string& folder) {
           return isWithin(type.file, folder);
         });
}

bool passesPathPatterns(const Build& build, const TestTask& task, const ClassDecl& type) {
  if (task.kind == TestTask::Kind::Gradle) return build::passesGradlePatterns(task, type.name);
  // The frameworks find the nested classes of a class that Surefire hands over.
  const bool isPicked = surefireFilterOf(build, task).picksClass(type.name) != Picked::No;
  return isPicked || (type.outer && passesPathPatterns(build, task, *type.outer));
}

bool passesNamePatterns(const Build& build, const TestTask& task, const TestNode& node) {
  if (task.kind == TestTask::Kind::Gradle) return build::gradlePicksMethod(task, node.className(), node.name());
  return surefireFilterOf(build, task).picksMethod(std::array{node.className()}, node.name()) != Picked::No;
}

bool passesGroups(const Build& build, const TestTask& task, Framework framework, const TestNode& node) {
  if (task.kind == TestTask::Kind::Gradle) {
    const auto isMember = [&](const std::string& group) { return std::ranges::count(node.groups, group) > 0; };
    return (task.groups.empty() || std::ranges::any_of(task.groups, isMember)) &&
           std::ranges::none_of(task.excludedGroups, isMember);
  }
  const build::SurefireFilter& filter = surefireFilterOf(build, task);
  return (framework == Framework::TestNg ? filter.takesGroups(node.groups) : filter.takesTags(node.groups)) !=
         Picked::No;
}

}  // namespace

const TestTask& ownerOf(const Build& build, Framework framework, const TestNode& node) {
  return *std::ranges::max_element(build.tasks, {}, [&](const TestTask& task) {
    const bool hasFramework = task.kind != TestTask::Kind::Gradle ||
                              (task.testngRunner != TestNgRunner::None) == (framework == Framework::TestNg);
    return std::tuple(!task.isSkipped, isInSourceSet(task, *node.runningClass), hasFramework,
                      passesPathPatterns(build, task, *node.runningClass) && passesNamePatterns(build, task, node),
                      passesGroups(build, task, framework, node));
  });
}

bool loadsClass(const Build& build, const TestTask& task, const ClassDecl& type) {
  return isInSourceSet(task, type) && passesPathPatterns(build, task, type);
}

}  // namespace afv::launch
