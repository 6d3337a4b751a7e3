// Tells which tasks wrote a folder's reports. Surefire's executions and profiles share one, so their tests decide.

#include "results/join/ran_tasks.hpp"

#include <algorithm>
#include <bit>
#include <set>
#include <utility>

#include "results/parse/row_names.hpp"

namespace afv::results {
namespace {

/// Of the tests that the same tasks run: how many there are, and how many have a result in the folder.
struct TestCount {
  size_t all = 0;
  size_t reported = 0;
};

using TestCounts = std::map<TaskSet, TestCount>;

/// The tasks that one command runs: those whose own tests have results, and the others of the same phase.
TaskSet tasksUnder(std::string_view profile, const Module& module, TaskSet ofFolder, const TestCounts& counts) {
  const TaskSet active = ofFolder & activeTasksOf(module, profile);
  if (active == 0) return 0;
  std::set<std::string_view> phases;
  for (const auto& [tasks, count] : counts)
    if (count.reported > 0 && std::has_single_bit(tasks & active))
      phases.insert(module.tasks[std::countr_zero(tasks & active)].phase);
  if (phases.empty()) phases.insert(module.tasks[std::countr_zero(active)].phase);
  return active & tasksWhere(module, [&](const TestTask& task) { return phases.contains(task.phase); });
}

/// A profile is taken to have been on if it explains more of the results, or if it explains them exactly.
void narrowToBestFit(RanTasks& folder, const TestCounts& counts) {
  const Module& module = *folder.module;
  const auto misfitOf = [&](TaskSet ran) {
    size_t unexplained = 0;
    bool lacksSome = false;
    for (const auto& [tasks, count] : counts) {
      if ((tasks & ran) == 0) unexplained += count.reported;
      if ((tasks & ran) != 0 && count.reported < count.all) lacksSome = true;
    }
    return std::pair(unexplained, lacksSome);
  };
  const TaskSet plain = tasksUnder("", module, folder.tasks, counts);
  TaskSet best = plain;
  for (const TestTask& task : module.tasks)
    if (const TaskSet ran = task.profile.empty() ? 0 : tasksUnder(task.profile, module, folder.tasks, counts))
      if (best == 0 || misfitOf(ran) < misfitOf(best)) best = ran;
  folder.tasks = best;
  const bool assumesProfile = (best & ~activeTasksOf(module, "")) != 0;
  if (assumesProfile && misfitOf(best).first == misfitOf(plain).first && !folder.hasEnded && !folder.isFollowedByJar)
    folder.cutShortTasks = plain;
}

/// Where several tasks write into one folder, the tests that were reported tell which of them ran.
void narrowSharedFolders(RanTasksByFolder& folders, const MergedResults& merged, const Analysis& analysis) {
  std::map<std::string_view, TestCounts> counts;
  for (const auto& [folder, ran] : folders) {
    if (std::popcount(ran.tasks) < 2) continue;
    TestCounts& ofFolder = counts[folder];
    for (const Scope& scope : analysis.scopes)
      if (scope.module == ran.module->path && scope.suiteFile.empty())
        for (const TestNode& node : scope.nodes) ++ofFolder[node.runningTasks].all;
  }
  const MethodResult* previous = nullptr;
  for (const MethodResult& test : counts.empty() ? std::span<const MethodResult>() : merged.tests) {
    const FileResults& file = *test.from->file;
    const TestNode* node = std::popcount(file.file.tasks) > 1 ? test.from->nodeOf(*test.totals) : nullptr;
    if (!node || file.isFromOlderRun) continue;
    const bool isRepeat =
        previous && previous->totals->id == test.totals->id && previous->from->file->file.folder == file.file.folder;
    if (!isRepeat) ++counts[file.file.folder][node->runningTasks].reported;
    previous = &test;
  }
  for (const auto& [folder, ofFolder] : counts) narrowToBestFit(folders[folder], ofFolder);
}

bool isFollowedByJar(const FileResults& file, const TracesByModule& traces) {
  const auto build =
      file.kept || file.file.isCopy || file.file.tasks == 0 ? traces.end() : traces.find(file.file.module);
  return build != traces.end() && build->second.isPackaged && file.ranAtMs >= build->second.compiledMs;
}

}  // namespace

TaskSet activeTasksOf(const Module& module, std::string_view profile) {
  return tasksWhere(module, [&](const TestTask& task) {
    const auto overridesIt = [&](const TestTask& other) {
      return other.profile == profile && other.kind == task.kind && other.name == task.name;
    };
    return !task.isSkipped &&
           (task.profile == profile || (task.profile.empty() && std::ranges::none_of(module.tasks, overridesIt)));
  });
}

RanTasksByFolder findRanTasks(std::span<const FileResults> files, const MergedResults& merged,
                              const TracesByModule& traces, const Analysis& analysis) {
  RanTasksByFolder folders;
  for (const FileResults& file : files) {
    if (file.facts.kind == ReportKind::Other) continue;
    RanTasks& ran = folders[file.file.folder];
    if (!ran.module) ran.module = analysis.findModule(file.file.module);
    ran.tasks = file.file.tasks;
    if (file.isFromOlderRun) continue;
    ran.isCurrent = true;
    ran.isKept = ran.isKept || file.kept;
    ran.isFollowedByJar = ran.isFollowedByJar || isFollowedByJar(file, traces);
    if (file.classes.empty() && file.facts.damage.empty()) ran.emptyClasses.push_back(classOfFileName(file.file.path));
    const bool isWrittenLast =
        file.facts.kind == ReportKind::Native || (file.isLog() && !file.file.path.ends_with(".dump"));
    ran.hasEnded = ran.hasEnded || isWrittenLast;
  }
  narrowSharedFolders(folders, merged, analysis);
  return folders;
}

}  // namespace afv::results
