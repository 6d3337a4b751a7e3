#pragma once

#include <deque>
#include <span>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "analysis/tasks/task_run.hpp"
#include "build/task_filter.hpp"
#include "support/hash_map.hpp"
#include "support/lazy.hpp"

namespace afv::analysis {

/// The TestNG tests that some runs take up, whether or not their filters then keep them.
class ListedTests {
 public:
  /// They must outlive it, and all must be added before any is looked for.
  void add(std::span<const testng::ListedTest> tests);

  /// Null if no run lists the test. Of several, one that runs it.
  const testng::ListedTest* find(const ClassDecl& runningClass, std::string_view method) const;

 private:
  /// A request for one file asks about few of the classes.
  struct OfClass {
    std::vector<std::span<const testng::ListedTest>> stretches;
    Lazy<HashMap<std::string_view, const testng::ListedTest*>> byName;
  };

  std::unordered_map<const ClassDecl*, OfClass> byClass_;
};

/// Says why none of a module's tasks runs a test. One thread at a time may use it.
class TaskCoverage {
 public:
  /// The runs must outlive it.
  explicit TaskCoverage(std::span<const TaskRun> runs);

  /// `None` if some task runs it, or may. It leaves aside what a parent pom that cannot be read may set.
  LeftOutReason whyLeftOut(Framework framework, const TestNode& test);

  /// As TestNode::runningTasks.
  uint32_t tasksThatRun(Framework framework, const TestNode& test);

 private:
  struct Task {
    const TaskRun& run;
    build::TaskFilter filter;
    ListedTests tests{};
  };

  static LeftOutReason whyTestngTestIsLeftOut(Task& task, const TestNode& test);

  std::deque<Task> tasks_;
};

/// Of two reasons, the one that is nearer to running the test.
LeftOutReason nearerReason(LeftOutReason one, LeftOutReason other);

}  // namespace afv::analysis
