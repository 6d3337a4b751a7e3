#pragma once

#include <list>
#include <span>
#include <string>
#include <vector>

#include "launch/builds.hpp"
#include "launch/plan.hpp"

namespace afv::launch {

/// Selected tests of one scope that one execution or task runs.
struct Batch {
  const Scope* scope = nullptr;
  std::span<const Scope> neighbours;  ///< The scopes of its analysis, among them the other `<test>`s of its suite.
  const Module* module = nullptr;
  const Build* build = nullptr;
  const TestTask* task = nullptr;
  bool isDeclaredSuite = false;  ///< The task itself runs the scope's suite file.
  std::vector<NodeIndex> selected;
};

/// Sorts a selection into batches. A test that a suite of its build lists is taken from each `<test>` that runs it.
class Batches {
 public:
  /// Throws UserError if none of the tests runs.
  Batches(const Analysis& analysis, const graph::Selection& selection, const Request& request);

  const std::vector<Batch>& all() const { return batches_; }
  /// Sentences on the selected tests that never run.
  const std::vector<std::string>& notes() const { return notes_; }

 private:
  void add(const Batch& whole);
  /// Moves the tests that the task's suites run from `rest` into batches.
  void takeSuiteTests(Batch& rest, const TestTask& task);

  const Request& request_;
  Builds builds_;
  std::list<Analysis> suites_;
  std::vector<Batch> batches_;
  std::vector<std::string> notes_;
};

}  // namespace afv::launch
