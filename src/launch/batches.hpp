#pragma once

#include <list>
#include <span>
#include <string>
#include <vector>

#include "launch/builds.hpp"
#include "launch/plan.hpp"

namespace afv::launch {

/// Selected tests of one scope that one execution or task runs.
struct TestBatch {
  const Scope* scope = nullptr;
  std::span<const Scope> allScopes;  ///< The scopes of its analysis, among them the other `<test>`s of its suite.
  const Module* module = nullptr;
  const Build* build = nullptr;
  const TestTask* task = nullptr;
  bool isDeclaredSuite = false;  ///< The task itself runs the scope's suite file.
  std::vector<NodeIndex> selected;
};

/// Sorts a selection into batches. A test that a suite of its build lists is taken from each `<test>` that runs it.
class TestBatches {
 public:
  /// Throws UserError if none of the tests runs.
  TestBatches(const Analysis& analysis, const graph::Selection& selection, const PlanningInputs& inputs);

  const std::vector<TestBatch>& all() const { return batches_; }
  /// Sentences on the selected tests that never run.
  const std::vector<std::string>& notes() const { return notes_; }

 private:
  void add(const TestBatch& whole);
  /// Moves the tests that the task's suites run from `rest` into batches.
  void takeSuiteTests(TestBatch& rest, const TestTask& task);

  const PlanningInputs& inputs_;
  BuildFinder builds_;
  std::list<Analysis> suites_;
  std::vector<TestBatch> batches_;
  std::vector<std::string> notes_;
};

}  // namespace afv::launch
