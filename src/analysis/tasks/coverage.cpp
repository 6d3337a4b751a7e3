// Finds the tests that no task of a module runs.

#include "analysis/tasks/coverage.hpp"

#include <algorithm>
#include <bitset>
#include <ranges>

#include "analysis/tasks/junit_tasks.hpp"

namespace afv::analysis {

void ListedTests::add(std::span<const testng::ListedTest> tests) {
  while (!tests.empty()) {
    const ClassDecl* type = tests.front().runningClass;
    const auto end = std::ranges::find_if(tests, [type](const auto& test) { return test.runningClass != type; });
    byClass_[type].stretches.emplace_back(tests.begin(), end);
    tests = {end, tests.end()};
  }
}

const testng::ListedTest* ListedTests::find(const ClassDecl& runningClass, std::string_view method) const {
  const auto ofClass = byClass_.find(&runningClass);
  if (ofClass == byClass_.end()) return nullptr;
  const auto& byName = ofClass->second.byName.get([&](auto& index) {
    for (const testng::ListedTest& test : ofClass->second.stretches | std::views::join) {
      const testng::ListedTest*& known = index[test.method->name];
      if (!known || test.isSelected || (test.mayRun && !known->isSelected)) known = &test;
    }
  });
  const auto test = byName.find(method);
  return test == byName.end() ? nullptr : test->second;
}

TaskCoverage::TaskCoverage(std::span<const TaskRun> runs) {
  for (const TaskRun& run : runs) {
    Task& task = tasks_.emplace_back(Task{run, build::TaskFilter(*run.task)});
    task.tests.add(run.findings.tests);
  }
}

LeftOutReason TaskCoverage::whyLeftOut(Framework framework, const TestNode& test) {
  if (tasks_.empty()) return LeftOutReason::None;
  LeftOutReason reason = LeftOutReason::OutsideTestSources;
  for (Task& task : tasks_) {
    if (!task.run.uncertainties.empty() && !task.run.lacksOnlyParent) return LeftOutReason::None;
    reason =
        nearerReason(reason, framework == Framework::TestNg ? whyTestngTestIsLeftOut(task, test)
                                                            : whyJUnitTestIsLeftOut(*task.run.task, task.filter, test));
    if (reason == LeftOutReason::None) break;
  }
  return reason;
}

uint32_t TaskCoverage::tasksThatRun(Framework framework, const TestNode& test) {
  std::bitset<32> bits;
  for (size_t index = 0; index < std::min(tasks_.size(), bits.size()); ++index) {
    Task& task = tasks_[index];
    if (framework == Framework::JUnit)
      bits[index] = whyJUnitTestIsLeftOut(*task.run.task, task.filter, test) == LeftOutReason::None;
    else if (const testng::ListedTest* listed = task.tests.find(*test.runningClass, test.name()))
      bits[index] = listed->isSelected;
  }
  return static_cast<uint32_t>(bits.to_ulong());
}

LeftOutReason TaskCoverage::whyTestngTestIsLeftOut(Task& task, const TestNode& test) {
  const TestTask& settings = *task.run.task;
  const ClassDecl& type = *test.runningClass;
  if (!task.run.findings.whyOthersMayRun.empty()) return LeftOutReason::None;
  if (const testng::ListedTest* listed = task.tests.find(type, test.name())) {
    if (listed->mayRun) return LeftOutReason::None;
    if (!task.filter.picksMethod(type, test.name())) return LeftOutReason::MethodNotPicked;
    const bool hasGroups = !settings.groups.empty() || !settings.excludedGroups.empty();
    return runsSuiteFiles(settings) && !hasGroups ? LeftOutReason::NotSelectedBySuite : LeftOutReason::GroupNotPicked;
  }
  if (!task.filter.readsFolderOf(type)) return LeftOutReason::OutsideTestSources;
  if (settings.isSkipped) return LeftOutReason::TestsSkipped;
  if (!startsTestng(settings)) return LeftOutReason::FrameworkNotStarted;
  if (runsSuiteFiles(settings)) return LeftOutReason::InNoSuite;
  return task.filter.picksClass(type) ? LeftOutReason::NotFoundByGradle : LeftOutReason::ClassNotPicked;
}

LeftOutReason nearerReason(LeftOutReason one, LeftOutReason other) {
  return one == LeftOutReason::None || other == LeftOutReason::None ? LeftOutReason::None : std::max(one, other);
}

}  // namespace afv::analysis
