#pragma once

#include <deque>
#include <vector>

#include "build/task_filter.hpp"
#include "model/module.hpp"
#include "model/scope.hpp"

namespace afv::launch {

/// Finds the task of a module that comes nearest to running a test.
class NearestTask {
 public:
  explicit NearestTask(const Module& module);

  /// Throws UserError if the module has no build, or no test task.
  const TestTask& of(Framework framework, const TestNode& node);

 private:
  const Module& module_;
  std::vector<const TestTask*> tasks_;
  std::deque<build::TaskFilter> filters_;  ///< One for each task.
};

/// Whether the task's excluded groups keep a TestNG method of these groups from running.
bool excludesGroups(const TestTask& task, std::span<const std::string_view> groups);

}  // namespace afv::launch
