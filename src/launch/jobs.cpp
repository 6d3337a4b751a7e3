// Sorts the chosen tests by the test task that is to run them.
#include "launch/jobs.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <tuple>
#include <utility>

#include "graph/closure.hpp"
#include "launch/nearest_task.hpp"
#include "support/containers.hpp"
#include "support/error.hpp"
#include "support/hash_map.hpp"
#include "support/version_number.hpp"

namespace afv::launch {
namespace {

/// The oldest release that the listener is tested with. Some earlier ones lack the parts that it needs.
constexpr VersionNumber oldestTestNgForListener{6, 8};

void sortAndDropRepeats(std::vector<NodeIndex>& nodes) {
  std::ranges::sort(nodes);
  dropRepeats(nodes);
}

/// The nodes that a refused scope leaves out of its order come last.
std::vector<NodeIndex> runningTestsInOrder(const Scope& scope, const std::vector<NodeIndex>& nodes) {
  std::vector<bool> isLeft(scope.nodes.size());
  for (const NodeIndex index : nodes)
    isLeft[index] = scope.nodes[index].kind == NodeKind::Test && scope.nodes[index].runs();
  std::vector<NodeIndex> ordered;
  const auto take = [&](NodeIndex index) {
    if (isLeft[index]) ordered.push_back(index);
    isLeft[index] = false;
  };
  std::ranges::for_each(scope.order, take);
  std::ranges::for_each(nodes, take);
  return ordered;
}

/// Whether the task may run tests that we do not know it to run.
bool mayPickOthers(const TestTask& task) {
  using Aspect = UnknownSetting::Aspect;
  return !task.isSkipped && (task.findUnknown(Aspect::Classes) || task.findUnknown(Aspect::Groups) ||
                             task.findUnknown(Aspect::SuiteFiles));
}

class JobSorter {
 public:
  JobSorter(const Analysis& analysis, bool wantsAlone) : wantsAlone_(wantsAlone) {
    for (const Module& module : analysis.modules) modules_[module.path] = &module;
    for (const Scope& scope : analysis.scopes)
      if (const TestTask* task = taskOf(scope)) scopesOfTasks_[task].push_back(&scope);
  }

  void add(const Scope& scope, const std::vector<NodeIndex>& anywhere, const std::vector<NodeIndex>& pinned) {
    const Module& module = *modules_.at(scope.module);
    if (const TestTask* task = taskOf(scope)) {
      jobOf(module, *task, scope.framework, Basis::Build).batches.push_back(batchOf(scope, anywhere, pinned));
      return;
    }
    std::vector<NodeIndex> nodes = anywhere;
    append(nodes, pinned);
    NearestTask nearest(module);
    if (!scope.suiteFile.empty()) {
      // A suite runs as a whole, so its first test decides.
      if (!taskOfNamedSuite_) taskOfNamedSuite_ = &nearest.of(scope.framework, scope.nodes[nodes[0]]);
      jobOf(module, *taskOfNamedSuite_, scope.framework, Basis::NamedSuite)
          .batches.push_back(batchOf(scope, anywhere, pinned));
      return;
    }
    std::map<const TestTask*, std::vector<NodeIndex>> byTask;
    for (const NodeIndex index : nodes) byTask[&nearest.of(scope.framework, scope.nodes[index])].push_back(index);
    for (auto& [task, ofTask] : byTask)
      jobOf(module, *task, scope.framework, basisOf(scope, *task)).batches.push_back(batchOf(scope, std::move(ofTask)));
  }

  std::vector<Job> take() { return std::move(jobs_); }

 private:
  /// Null unless the scope is one of a task.
  const TestTask* taskOf(const Scope& scope) const {
    if (scope.task.empty()) return nullptr;
    const std::vector<TestTask>& tasks = modules_.at(scope.module)->tasks;
    const auto found = std::ranges::find_if(
        tasks, [&](const TestTask& task) { return task.name == scope.task && task.command == scope.command; });
    return found == tasks.end() || found->command.empty() ? nullptr : &*found;
  }

  Basis basisOf(const Scope& scope, const TestTask& task) const {
    // Where we cannot tell what the build picks, it decides. Running the test alone would lose its suite.
    const bool leavesItToBuild = scope.framework == Framework::TestNg && takesListener(task) && mayPickOthers(task);
    return leavesItToBuild && !wantsAlone_ ? Basis::Build : Basis::Alone;
  }

  Job& jobOf(const Module& module, const TestTask& task, Framework framework, Basis basis) {
    const auto [entry, isNew] = places_.try_emplace({&task, framework, basis}, jobs_.size());
    if (isNew)
      jobs_.push_back({.number = jobs_.size(),
                       .module = &module,
                       .task = &task,
                       .framework = framework,
                       .basis = basis,
                       .hasListener = framework == Framework::TestNg && takesListener(task),
                       .scopesOfTask = scopesOfTasks_[&task]});
    return jobs_[entry->second];
  }

  bool wantsAlone_;
  const TestTask* taskOfNamedSuite_ = nullptr;
  HashMap<std::string_view, const Module*> modules_;
  HashMap<const TestTask*, std::vector<const Scope*>> scopesOfTasks_;
  std::map<std::tuple<const TestTask*, Framework, Basis>, size_t> places_;  ///< In `jobs_`.
  std::vector<Job> jobs_;
};

}  // namespace

bool takesListener(const TestTask& task) {
  return !VersionNumber::parse(task.testngVersion) || isAtLeast(task.testngVersion, oldestTestNgForListener);
}

bool runsFramework(std::span<const Scope* const> scopes, Framework framework) {
  return std::ranges::count(scopes, framework, &Scope::framework) > 0;
}

Batch batchOf(const Scope& scope, std::vector<NodeIndex> anywhere, std::vector<NodeIndex> pinned) {
  Batch batch{.scope = &scope, .selected = std::move(pinned), .anywhere = std::move(anywhere)};
  append(batch.selected, batch.anywhere);
  sortAndDropRepeats(batch.selected);
  sortAndDropRepeats(batch.anywhere);
  batch.tests = runningTestsInOrder(scope, graph::withPrerequisites(scope, batch.selected));
  return batch;
}

std::vector<const ClassDecl*> classesOf(const Batch& batch) {
  std::vector<const ClassDecl*> classes;
  classes.reserve(batch.tests.size());
  for (const NodeIndex index : batch.tests) classes.push_back(batch.scope->nodes[index].runningClass);
  dropRepeats(classes);
  return classes;
}

std::vector<Job> jobsOf(const Analysis& analysis, const Choice& choice, bool wantsAlone) {
  JobSorter sorter(analysis, wantsAlone);
  for (size_t index = 0; index < analysis.scopes.size(); ++index)
    if (!choice.anywhere[index].empty() || !choice.pinned[index].empty())
      sorter.add(analysis.scopes[index], choice.anywhere[index], choice.pinned[index]);
  return sorter.take();
}

}  // namespace afv::launch
