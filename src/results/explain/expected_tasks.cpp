// Finds the tasks that should have run. One that the build never reached, or whose JVM crashed, leaves no report.

#include "results/explain/expected_tasks.hpp"

#include <algorithm>
#include <bit>

#include "support/paths.hpp"

namespace afv::results {
namespace {

/// Whether `mvn test` or `gradle test` runs it.
bool isUsualTask(const TestTask& task) {
  return task.kind == TestTask::Kind::Gradle ? task.name == "test"
                                             : task.kind == TestTask::Kind::Surefire && task.phase == "test";
}

}  // namespace

ExpectedTasks::ExpectedTasks(const RanTasksByFolder& folders) {
  for (const auto& [folder, ran] : folders) {
    // Gradle does not run a task again while its results hold.
    if (!ran.module || (!ran.isCurrent && ran.module->tool != BuildTool::Gradle)) continue;
    foldersByModule_[ran.module].push_back(&ran);
    if (ran.module->tasks.empty()) continue;
    const std::string_view build = ran.module->tasks.front().commandFolder;
    ranBuilds_.insert(build);
    if (ran.isFollowedByJar) packagedBuilds_.insert(build);
    if (ran.cutShortTasks != 0) ++modulesThatFitProfile_;
    for (TaskSet rest = ran.tasks; rest != 0; rest &= rest - 1) {
      const TestTask& task = ran.module->tasks[std::countr_zero(rest)];
      ranAnywhere_.emplace(task.kind, task.name, task.profile);
      if (ran.isCurrent && !ran.isKept) ranInLastBuild_.emplace(task.kind, task.name, task.profile);
    }
  }
}

std::span<const RanTasks* const> ExpectedTasks::foldersOf(const Module* module) const {
  const auto found = foldersByModule_.find(module);
  return found == foldersByModule_.end() ? std::span<const RanTasks* const>() : found->second;
}

/// The module's tasks of these names: under their profile, or as they are if the profile does not touch them.
TaskSet ExpectedTasks::tasksLike(const TaskNames& names, const Module& module) {
  TaskSet tasks = 0;
  for (const auto& named : names) {
    const auto under = [&](std::string_view profile) {
      return tasksWhere(module, [&](const TestTask& task) {
        return task.kind == std::get<0>(named) && task.name == std::get<1>(named) && task.profile == profile;
      });
    };
    const TaskSet ofProfile = under(std::get<2>(named));
    tasks |= ofProfile == 0 ? under("") : ofProfile;
  }
  return tasks;
}

/// Such as an example, which the build around it does not list. It is expected to have run only if it has reports.
bool ExpectedTasks::isOfSeparateBuild(const Module& module) const {
  const std::string_view own = module.tasks.front().commandFolder;
  return !ranBuilds_.contains(own) &&
         std::ranges::any_of(ranBuilds_, [&](std::string_view folder) { return isWithin(own, folder); });
}

/// The module's other tasks that the same command would have gone on to.
TaskSet ExpectedTasks::tasksAfter(TaskSet ran, const Module& module) const {
  std::string_view profile;
  std::set<std::string_view> phases;
  for (TaskSet rest = ran; rest != 0; rest &= rest - 1) {
    const TestTask& task = module.tasks[std::countr_zero(rest)];
    if (!task.profile.empty()) profile = task.profile;
    if (module.tool == BuildTool::Maven) phases.insert(task.phase);
  }
  // After `mvn package`, the files are the same as after an `mvn verify` that stopped before its integration tests.
  const bool wentPastUnitTests = packagedBuilds_.contains(module.tasks.front().commandFolder);
  const TaskSet ranElsewhere = tasksLike(ranInLastBuild_, module);
  const TaskSet reached = tasksWhere(module, [&](const TestTask& task) {
    return task.isRunByGoals.value_or(phases.contains(task.phase) || (wentPastUnitTests && task.phase != "test"));
  });
  const TaskSet notAskedFor = tasksWhere(module, [](const TestTask& task) { return task.isRunByGoals == false; });
  return activeTasksOf(module, profile) & (reached | ranElsewhere) & ~notAskedFor;
}

TaskSet ExpectedTasks::of(const Module& module) const {
  TaskSet tasks = 0;
  for (const RanTasks* ran : foldersOf(&module)) tasks |= ran->tasks;
  if (tasks == 0 && isOfSeparateBuild(module)) return 0;
  // A module without reports of a task is held against the tasks that ran in the others.
  if (tasks == 0)
    tasks = foldersOf(&module).empty() && !ranAnywhere_.empty()
                ? tasksLike(ranAnywhere_, module)
                : activeTasksOf(module, "") & tasksWhere(module, isUsualTask);
  return tasks | tasksAfter(tasks, module);
}

TaskSet ExpectedTasks::withoutProfile(const Module& module) const {
  // A build is not cut short at just the right test in two modules.
  if (modulesThatFitProfile_ > 1) return 0;
  TaskSet tasks = 0;
  for (const RanTasks* ran : foldersOf(&module)) tasks |= ran->cutShortTasks;
  return tasks;
}

}  // namespace afv::results
