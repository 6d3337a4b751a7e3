// Chooses the Surefire or Failsafe execution, or the Gradle task, for a test that none of them runs by itself.

#include "launch/nearest_task.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <ranges>
#include <string>
#include <tuple>

#include "support/error.hpp"

namespace afv::launch {
namespace {

/// The frameworks find the nested classes of a class that the build hands over.
bool picksClassOrOuter(build::TaskFilter& filter, const ClassDecl& type) {
  return filter.picksClass(type) || (type.outer && picksClassOrOuter(filter, *type.outer));
}

bool passesGroups(const TestTask& task, build::TaskFilter& filter, std::span<const std::string_view> groups) {
  if (task.kind != TestTask::Kind::Gradle) return filter.takesGroups(groups);
  // Gradle leaves its groups to TestNG.
  const auto isMember = [&](const std::string& group) { return std::ranges::count(groups, group) > 0; };
  return (task.groups.empty() || std::ranges::any_of(task.groups, isMember)) &&
         std::ranges::none_of(task.excludedGroups, isMember);
}

}  // namespace

NearestTask::NearestTask(const Module& module) : module_(module) {
  for (const TestTask& task : module.tasks) {
    if (!task.profile.empty() || task.command.empty()) continue;
    tasks_.push_back(&task);
    filters_.emplace_back(task);
  }
}

const TestTask& NearestTask::of(Framework framework, const TestNode& node) {
  const ClassDecl& type = *node.runningClass;
  if (module_.tool == BuildTool::None)
    throw UserError(fmt::format(
        "{} belongs to no build: there is no pom.xml, build.gradle or build.gradle.kts above it (`show --select ... "
        "--format testng-xml` writes a suite file that TestNG can run by itself)",
        type.file));
  if (tasks_.empty())
    throw UserError(fmt::format("{} has no test task that could run {}", module_.buildFile, node.id.text()));
  const auto nearness = [&](size_t index) {
    const TestTask& task = *tasks_[index];
    build::TaskFilter& filter = filters_[index];
    const bool hasFramework =
        framework == Framework::TestNg ? task.testngRunner != TestNgRunner::None : task.runsJupiter || task.runsJUnit4;
    return std::tuple(
        filter.readsFolderOf(type), hasFramework,
        picksClassOrOuter(filter, type) && filter.picksMethod(type, node.name()), !task.isSkipped,
        framework == Framework::TestNg ? passesGroups(task, filter, node.groups) : filter.takesTags(node.groups));
  };
  return *tasks_[std::ranges::max(std::views::iota(size_t{0}, tasks_.size()), {}, nearness)];
}

bool excludesGroups(const TestTask& task, std::span<const std::string_view> groups) {
  const TestTask exclusions{.kind = task.kind, .version = task.version, .excludedGroups = task.excludedGroups};
  build::TaskFilter filter(exclusions);
  return !passesGroups(exclusions, filter, groups);
}

}  // namespace afv::launch
