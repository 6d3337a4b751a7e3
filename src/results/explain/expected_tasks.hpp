#pragma once

#include <map>
#include <set>
#include <span>
#include <string_view>
#include <tuple>
#include <vector>

#include "results/join/ran_tasks.hpp"

namespace afv::results {

/// Tells which test tasks the last run should have reports of. No report says what the user asked the build for, so
/// this goes by the user's arguments and by how far the build is known to have come.
class ExpectedTasks {
 public:
  explicit ExpectedTasks(const RanTasksByFolder& folders);

  /// The module's report folders whose results still hold. `module` may be null.
  std::span<const RanTasks* const> foldersOf(const Module* module) const;

  /// The module must have a task.
  TaskSet of(const Module& module) const;

  /// Those that ran in place of `of(module)` if its profile was not on.
  TaskSet withoutProfile(const Module& module) const;

 private:
  /// Tasks by kind, name and profile, which makes them comparable between modules.
  using TaskNames = std::set<std::tuple<TestTask::Kind, std::string_view, std::string_view>>;

  static TaskSet tasksLike(const TaskNames& names, const Module& module);
  bool isOfSeparateBuild(const Module& module) const;
  TaskSet tasksAfter(TaskSet ran, const Module& module) const;

  std::map<const Module*, std::vector<const RanTasks*>> foldersByModule_;
  TaskNames ranAnywhere_;
  TaskNames ranInLastBuild_;                   ///< Without older results that still hold, and without those of `run`.
  std::set<std::string_view> ranBuilds_;       ///< By their folders.
  std::set<std::string_view> packagedBuilds_;  ///< Those of them that went on to package a module.
  size_t modulesThatFitProfile_ = 0;
};

}  // namespace afv::results
