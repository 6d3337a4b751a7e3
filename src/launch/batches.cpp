// Sorts the selected tests by the build and the task that run them, since each needs a command of its own.
#include "launch/batches.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "launch/task_choice.hpp"
#include "support/error.hpp"
#include "support/hash_map.hpp"
#include "support/text.hpp"
#include "support/version_number.hpp"

namespace afv::launch {
namespace {

/// One batch for each value of `field`, in the order in which they come up.
template <class Key>
std::vector<TestBatch> splitBatch(TestBatch whole, Key TestBatch::* field, const auto& keyOf) {
  std::vector<TestBatch> parts;
  for (const NodeIndex index : std::exchange(whole.selected, {})) {
    whole.*field = keyOf(whole.scope->nodes[index]);
    auto part = std::ranges::find(parts, whole.*field, field);
    if (part == parts.end()) part = parts.insert(part, whole);
    part->selected.push_back(index);
  }
  return parts;
}

bool runsSuites(const TestTask& task) {
  return !task.suiteFiles.empty() && !task.isSkipped && !isAtLeast(task.version, {3, 6});
}

}  // namespace

TestBatches::TestBatches(const Analysis& analysis, const graph::Selection& selection, const PlanningInputs& inputs)
    : inputs_(inputs) {
  std::vector<const TestNode*> notRunning;
  for (size_t index = 0; index < selection.size(); ++index) {
    const Scope& scope = analysis.scopes[index];
    TestBatch whole{.scope = &scope, .allScopes = analysis.scopes, .module = analysis.findModule(scope.module)};
    for (const NodeIndex node : selection[index]) {
      if (scope.nodes[node].kind != NodeKind::Test) continue;
      if (scope.nodes[node].runs())
        whole.selected.push_back(node);
      else
        notRunning.push_back(&scope.nodes[node]);
    }
    const auto buildOf = [&](const TestNode& node) { return &builds_.of(*whole.module, *node.runningClass); };
    for (const TestBatch& part : splitBatch(whole, &TestBatch::build, buildOf)) add(part);
  }
  if (!notRunning.empty()) {
    const std::string others =
        notRunning.size() > 1 ? ", and so for " + counted(notRunning.size() - 1, "other selected test") : "";
    notes_.push_back(
        fmt::format("{} does not run ({}){}", notRunning[0]->id.text(), describe(notRunning[0]->whyNotRun), others));
  }
  if (batches_.empty()) throw UserError(notes_.empty() ? "no test is selected" : notes_[0]);
}

void TestBatches::add(const TestBatch& whole) {
  TestBatch rest = whole;
  const Scope& scope = *whole.scope;
  for (const TestTask& task : whole.build->tasks) {
    if (!runsSuites(task) || scope.framework != Framework::TestNg || rest.selected.empty()) continue;
    if (scope.suiteFile.empty()) {
      takeSuiteTests(rest, task);
    } else if (std::ranges::count(task.suiteFiles, scope.suiteFile) > 0) {
      rest.task = &task;
      rest.isDeclaredSuite = true;
      batches_.push_back(rest);
      return;
    }
  }
  const auto taskOf = [&](const TestNode& node) { return &ownerOf(*rest.build, scope.framework, node); };
  for (TestBatch& part : splitBatch(rest, &TestBatch::task, taskOf)) batches_.push_back(std::move(part));
}

void TestBatches::takeSuiteTests(TestBatch& rest, const TestTask& task) {
  const Analysis& suites = suites_.emplace_back(inputs_.analyseSuites(task.suiteFiles));
  HashMap<StepIdView, bool> isTaken;
  for (const NodeIndex index : rest.selected) isTaken[rest.scope->nodes[index].id] = false;
  for (const Scope& scope : suites.scopes) {
    TestBatch batch{&scope, suites.scopes, rest.module, rest.build, &task, true, {}};
    for (NodeIndex index = 0; index < scope.nodes.size(); ++index) {
      const TestNode& node = scope.nodes[index];
      if (!node.runs() || !isTaken.contains(node.id)) continue;
      isTaken[node.id] = true;
      batch.selected.push_back(index);
    }
    if (!batch.selected.empty()) batches_.push_back(std::move(batch));
  }
  std::erase_if(rest.selected, [&](NodeIndex index) { return isTaken[rest.scope->nodes[index].id]; });
}

}  // namespace afv::launch
