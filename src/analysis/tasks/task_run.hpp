#pragma once

#include <span>
#include <string>
#include <vector>

#include "analysis/diagnostics.hpp"
#include "analysis/suites.hpp"
#include "analysis/testng_rules.hpp"
#include "build/task_filter.hpp"
#include "model/analysis.hpp"

namespace afv::analysis {

/// What TestNG makes of one test task of a module.
struct TaskRun {
  const TestTask* task = nullptr;
  testng::RunFindings findings;
  /// Phrases on why the task may run other tests than the listed ones; empty if the list is certain.
  std::vector<std::string> uncertainties;
  ErrorSet errors;               ///< Those of the listed tests, even if `uncertainties` has made warnings of them.
  bool lacksOnlyParent = false;  ///< It has some, and all are that a parent pom which cannot be read may set more.
  std::vector<BriefScope> briefScopes;  ///< For Subject::ScopesOfRuns, in place of those of `findings`.
};

/// The uncertainty of a task whose filter could not decide about some test.
inline constexpr std::string_view undecidedFilter = "we cannot tell what one of the task's patterns or groups matches";

struct TaskInputs {
  const TestngRules& rules;
  const Module& module;
  std::span<const ClassDecl* const> classes;  ///< All those of the module, by name.
  const TaskSuites& suites;
  std::span<const std::string> xmlFiles;  ///< To look in for a suite file that is not where the build says.
  testng::Options options;
};

/// Whether the task may run other tests because of it.
bool bearsOnChoiceOfTests(const UnknownSetting& unknown);

/// Whether the task starts TestNG, as far as we can tell.
bool startsTestng(const TestTask& task);

/// Whether it runs suite files, and not the classes that its patterns pick.
bool runsSuiteFiles(const TestTask& task);

/// The classes in the task's folders that its patterns pick, in the order in which it hands them over.
std::vector<const ClassDecl*> pickClasses(build::TaskFilter& filter, std::span<const ClassDecl* const> classes);

TaskRun runTask(const TestTask& task, const TaskInputs& inputs);

}  // namespace afv::analysis
