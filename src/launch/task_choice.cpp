// Decides which Surefire or Failsafe execution, or which Gradle task, runs a test, by the filters of each.

#include "launch/task_choice.hpp"

#include <algorithm>
#include <string>
#include <tuple>

namespace afv::launch {
namespace {

build::TaskFilter& filterOfTask(const Build& build, const TestTask& task) {
  return build.filters.at(static_cast<size_t>(&task - build.tasks.data()));
}

/// The frameworks find the nested classes of a class that the build hands over.
bool picksClassOrOuter(build::TaskFilter& filter, const ClassDecl& type) {
  return filter.picksClass(type) || (type.outer && picksClassOrOuter(filter, *type.outer));
}

bool passesGroups(const TestTask& task, build::TaskFilter& filter, Framework framework, const TestNode& node) {
  if (framework != Framework::TestNg) return filter.takesTags(node.groups);
  if (task.kind != TestTask::Kind::Gradle) return filter.takesGroups(node.groups);
  // Gradle leaves its groups to TestNG.
  const auto isMember = [&](const std::string& group) { return std::ranges::count(node.groups, group) > 0; };
  return (task.groups.empty() || std::ranges::any_of(task.groups, isMember)) &&
         std::ranges::none_of(task.excludedGroups, isMember);
}

}  // namespace

const TestTask& ownerOf(const Build& build, Framework framework, const TestNode& node) {
  return *std::ranges::max_element(build.tasks, {}, [&](const TestTask& task) {
    const bool hasFramework = task.kind != TestTask::Kind::Gradle ||
                              (task.testngRunner != TestNgRunner::None) == (framework == Framework::TestNg);
    build::TaskFilter& filter = filterOfTask(build, task);
    const ClassDecl& type = *node.runningClass;
    return std::tuple(!task.isSkipped, filter.readsFolderOf(type), hasFramework,
                      picksClassOrOuter(filter, type) && filter.picksMethod(type, node.name()),
                      passesGroups(task, filter, framework, node));
  });
}

bool loadsClass(const Build& build, const TestTask& task, const ClassDecl& type) {
  build::TaskFilter& filter = filterOfTask(build, task);
  return filter.readsFolderOf(type) && picksClassOrOuter(filter, type);
}

}  // namespace afv::launch
