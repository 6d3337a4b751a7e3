#pragma once

#include <functional>
#include <span>
#include <vector>

#include "analysis/analyse.hpp"
#include "analysis/diagnostics.hpp"
#include "analysis/hidden_dependencies.hpp"
#include "analysis/sources.hpp"
#include "analysis/tasks/coverage.hpp"
#include "analysis/tasks/selected_steps.hpp"
#include "analysis/tasks/task_run.hpp"
#include "analysis/testng_rules.hpp"
#include "hidden/finder.hpp"
#include "support/lazy.hpp"

namespace afv::analysis {

/// What the modules of one request share.
struct RulesInputs {
  const workspace::Workspace& workspace;
  const Request& request;
  const Inputs& inputs;
  const Declarations& declarations;
  const TestngRules& testng;
  const hidden::Finder& hidden;
};

/// What the tasks and suites of all modules say. A suite can run the classes of another module.
struct ProjectRuns {
  ErrorSet errors;
  std::vector<const testng::RunFindings*> runs;
  ListedTests testsOfSuites;
  HashSet<const ClassDecl*> superclasses;
  HashSet<std::string_view> checkedSuiteFiles;
  HashSet<std::string_view> modulesWithOpenSuites;  ///< A suite of these may run tests that it does not list.
  Lazy<SelectedSteps> selected;                     ///< Of `runs`.
};

/// As Analysis::runs and Analysis::scopesOfRuns.
struct DeclaredRuns {
  std::vector<DeclaredRun> runs;
  std::vector<std::vector<BriefScope>> scopes;
};

/// Applies the frameworks' rules to one module: to all its classes as one run, and to each of its test tasks.
class ModuleRules {
 public:
  /// `classes` are sorted by name. They are empty if the request is about none of them.
  ModuleRules(const RulesInputs& shared, const Module& module, std::span<const ClassDecl* const> classes)
      : shared_(shared), module_(module), classes_(classes) {}

  /// Adds the jobs of the first pass. They need nothing of each other, or of other modules.
  void addJobs(bool hasSuiteFiles, std::vector<std::function<void()>>& jobs);
  std::span<const TaskRun> taskRuns() const { return taskRuns_; }

  /// The second pass, which gives the module's part of the answer.
  Findings finish(const ProjectRuns& project, DeclaredRuns& declared);

 private:
  bool answersForTasks() const;
  bool wantsScopesOf(const TestTask& task) const;
  TaskInputs taskInputs(const TestTask& task) const;
  std::vector<const ClassDecl*> neededByJUnit() const;
  std::vector<Scope> scopesOfAllClasses(Detail detail, std::vector<Diagnostic>* diagnostics) const;
  const std::vector<SuiteInput>& uncheckedSuites(const ProjectRuns& project);
  void deferToDeclaredRuns(std::vector<Diagnostic>& diagnostics, const ProjectRuns& project);
  std::vector<Diagnostic> collectDiagnostics(const ProjectRuns& project);
  void markLeftOutTests(const ProjectRuns& project);
  void fillRun(TaskRun& run) const;
  std::optional<Scope> junitScopeOf(const TaskRun& run) const;
  std::vector<Scope> scopesOfTasks();
  void addScopesOfLeftOutClasses(std::vector<Scope>& scopes) const;

  const RulesInputs& shared_;
  const Module& module_;
  std::span<const ClassDecl* const> classes_;
  bool hasSuiteFiles_ = false;
  std::optional<HiddenDependencies> hidden_;
  Findings ofAllClasses_;
  std::vector<TaskRun> taskRuns_;
  std::optional<std::vector<SuiteInput>> uncheckedSuites_;
};

}  // namespace afv::analysis
