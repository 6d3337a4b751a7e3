// Answers for one module. Its classes, taken as one run, give the flows and the faults of the sources. Its test tasks
// say which of those faults stop a real run, which tests never run, and what runs when.

#include "analysis/module_rules.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <deque>
#include <map>
#include <utility>

#include "analysis/tasks/declared_runs.hpp"
#include "analysis/tasks/junit_tasks.hpp"
#include "analysis/tasks/task_doubts.hpp"
#include "analysis/tasks/unstarted_framework.hpp"
#include "diagnostics/codes.hpp"
#include "diagnostics/reporter.hpp"
#include "graph/layers.hpp"
#include "support/containers.hpp"
#include "support/paths.hpp"
#include "support/text.hpp"

namespace afv::analysis {
namespace {

bool isError(const Diagnostic& diagnostic) { return diagnostic.severity == Severity::Error; }

bool isUnsureOfParameter(const Diagnostic& diagnostic) {
  return diagnostic.code == "missing-parameter" && !isError(diagnostic);
}

bool isOpen(const TaskRun& run) { return !run.uncertainties.empty() || !run.findings.whyOthersMayRun.empty(); }

void keepBriefly(Scope scope, TaskRun& run) {
  describeTaskIn(scope, *run.task, run.uncertainties);
  run.briefScopes.emplace_back(std::move(scope));
}

}  // namespace

bool ModuleRules::answersForTasks() const {
  return shared_.request.subject == Subject::Build && !module_.tasks.empty();
}

/// JUnit runs each class on its own, but for an inner class, which any subclass of its outer class may run, and for
/// classes that share a field.
std::vector<const ClassDecl*> ModuleRules::neededByJUnit() const {
  std::vector<const ClassDecl*> chosen;
  for (const ClassDecl* type : classes_) {
    if (!shared_.inputs.focus.hasChosen(*type) && !hidden_->sharers().contains(type)) continue;
    if (type->outer && !type->isStatic) return {classes_.begin(), classes_.end()};
    chosen.push_back(type);
  }
  return chosen;
}

std::vector<Scope> ModuleRules::scopesOfAllClasses(Detail detail, std::vector<Diagnostic>* diagnostics) const {
  testng::RunFindings findings = shared_.testng.forModule(
      module_, classes_, {.detail = detail, .hasSuites = hasSuiteFiles_, .wholeClasses = &hidden_->sharers()});
  if (detail == Detail::Faults) {
    append(findings.diagnostics, hidden_->check(findings.scopes));
  } else {
    if (std::optional<Scope> scope = analyseJUnit(shared_.inputs.builds, module_, neededByJUnit(), detail))
      findings.scopes.push_back(std::move(*scope));
    std::ranges::for_each(findings.scopes, graph::assignLayers);
    append(findings.diagnostics, hidden_->link(findings.scopes));
  }
  if (diagnostics) *diagnostics = std::move(findings.diagnostics);
  return std::move(findings.scopes);
}

void ModuleRules::addJobs(bool hasSuiteFiles, std::vector<std::function<void()>>& jobs) {
  hasSuiteFiles_ = hasSuiteFiles;
  if (classes_.empty() && !shared_.inputs.focus.holds(module_.buildFile)) return;
  jobs.emplace_back([this] {
    hidden_.emplace(shared_, module_, classes_);
    const Detail detail = answersForTasks() ? Detail::Faults : shared_.request.detail;
    ofAllClasses_.scopes = scopesOfAllClasses(detail, &ofAllClasses_.diagnostics);
  });
  for (const TestTask& task : module_.tasks)
    if (task.profile.empty() || !answersForTasks()) taskRuns_.push_back({.task = &task});
  for (TaskRun& run : taskRuns_) jobs.emplace_back([this, &run] { fillRun(run); });
}

void ModuleRules::fillRun(TaskRun& run) const {
  run = runTask(*run.task, taskInputs(*run.task));
  if (shared_.request.subject != Subject::ScopesOfRuns) return;
  // The next job can then use the memory.
  for (Scope& scope : std::exchange(run.findings.scopes, {})) keepBriefly(std::move(scope), run);
}

bool ModuleRules::wantsScopesOf(const TestTask& task) const {
  const Subject subject = shared_.request.subject;
  return subject == Subject::ScopesOfRuns ||
         (task.profile.empty() && (subject == Subject::Build || subject == Subject::SourcesAndTasks));
}

TaskInputs ModuleRules::taskInputs(const TestTask& task) const {
  const Detail detail = shared_.request.detail;
  const bool listsTests = !answersForTasks() && detail != Detail::Faults;
  return {shared_.testng,
          module_,
          classes_,
          *shared_.inputs.taskSuites.get(),
          shared_.inputs.listing.xmlFiles,
          {.detail = wantsScopesOf(task) ? detail : Detail::Faults,
           .hasSuites = hasSuiteFiles_,
           .listing = listsTests ? testng::TestListing::Yes : testng::TestListing::No,
           .classesOfModuleRun = classes_}};
}

/// The module's suite files that lie outside the request's paths, or that the request does not look for. Few requests
/// need them, and finding them means opening every XML file.
const std::vector<SuiteInput>& ModuleRules::uncheckedSuites(const ProjectRuns& project) {
  if (uncheckedSuites_) return *uncheckedSuites_;
  std::vector<std::string> unopened;
  for (const std::string& path : shared_.inputs.listing.xmlFiles)
    if (isWithin(path, module_.path) && !(hasDeclaredRuns(shared_.request.subject) && shared_.inputs.focus.holds(path)))
      unopened.push_back(path);
  return uncheckedSuites_.emplace(loadSuitesOfModule(shared_.workspace, unopened, module_, project.checkedSuiteFiles));
}

/// The run of all a module's classes is one that we made up. A fault that no declared run shares is none if such a run
/// has its classes and selects one of its steps, and otherwise stops nothing.
void ModuleRules::deferToDeclaredRuns(std::vector<Diagnostic>& diagnostics, const ProjectRuns& project) {
  const auto isUnshared = [&](const Diagnostic& diagnostic) {
    return findDiagnosticCode(diagnostic.code)->severity == Severity::Error && !project.errors.contains(diagnostic);
  };
  if (taskRuns_.size() < module_.tasks.size() || std::ranges::none_of(diagnostics, isUnshared)) return;
  const SelectedSteps& inProject = project.selected.get([&](SelectedSteps& made) {
    for (const testng::RunFindings* run : project.runs) made.add(*run);
  });
  std::deque<testng::RunFindings> otherRuns;
  SelectedSteps inOtherSuites;
  ErrorSet ofOtherSuites;
  for (const SuiteInput& input : uncheckedSuites(project)) {
    otherRuns.push_back(shared_.testng.forSuite(module_, *input.suite, {.detail = Detail::Faults}));
    ofOtherSuites.add(otherRuns.back().diagnostics);
    inOtherSuites.add(otherRuns.back());
  }
  const auto runs = [&](const StepId& id) {
    return inProject.hasClass(id.className()) || inOtherSuites.hasClass(id.className());
  };
  const auto isOnlyOurs = [&](const Diagnostic& it) { return isUnshared(it) && !ofOtherSuites.contains(it); };
  std::map<std::string, HashSet<std::string_view>> selectedByClass;
  const auto isSelected = [&](const StepId& id) {
    const auto [selected, isNew] = selectedByClass.try_emplace(std::string(id.className()));
    if (isNew) {
      inProject.addStepsOf(id.className(), selected->second);
      inOtherSuites.addStepsOf(id.className(), selected->second);
    }
    return selected->second.contains(id.method());
  };
  const auto hasRunningClasses = [&](const Diagnostic& it) {
    return !it.tests.empty() && std::ranges::all_of(it.tests, runs);
  };
  std::erase_if(diagnostics, [&](const Diagnostic& diagnostic) {
    return isOnlyOurs(diagnostic) && hasRunningClasses(diagnostic) && std::ranges::any_of(diagnostic.tests, isSelected);
  });
  const bool knowsAllRuns = std::ranges::none_of(taskRuns_, isOpen);
  for (Diagnostic& diagnostic : diagnostics) {
    if (!isError(diagnostic) || !isOnlyOurs(diagnostic)) continue;
    // Without a build, the user may run any class.
    if (module_.tasks.empty() && !hasRunningClasses(diagnostic)) continue;
    lowerToWarning(diagnostic);
    addNote(diagnostic,
            fmt::format("this fails only in a run that includes these steps, and no task or suite of the build {} them",
                        knowsAllRuns ? "includes" : "is known to include"));
  }
}

std::vector<Diagnostic> ModuleRules::collectDiagnostics(const ProjectRuns& project) {
  const Focus& focus = shared_.inputs.focus;
  const auto isElsewhere = [&](const Diagnostic& diagnostic) { return !focus.concerns(diagnostic); };
  std::vector<Diagnostic> all = std::move(ofAllClasses_.diagnostics);
  std::erase_if(all, isElsewhere);

  ErrorSet ownErrors;
  ownErrors.add(all);
  deferToDeclaredRuns(all, project);

  for (TaskRun& run : taskRuns_) {
    std::vector<Diagnostic> ofTask = std::move(run.findings.diagnostics);
    std::erase_if(ofTask, isElsewhere);
    for (Diagnostic& diagnostic : ofTask)
      if (diagnostic.severity != Severity::Info && !diagnostic.tests.empty() && !ownErrors.contains(diagnostic) &&
          !run.task->command.empty())
        addNote(diagnostic, fmt::format("this happens with `{}`", join(run.task->command, " ")));
    append(all, std::move(ofTask));
  }

  if (!ofAllClasses_.scopes.empty() && ofAllClasses_.scopes.front().framework == Framework::TestNg) {
    std::ranges::remove_copy_if(module_.buildWarnings, std::back_inserter(all), isElsewhere);
    std::ranges::remove_copy_if(reportUnstartedTestng(module_, ofAllClasses_.scopes.front()), std::back_inserter(all),
                                isElsewhere);
  }
  return all;
}

void ModuleRules::markLeftOutTests(const ProjectRuns& project) {
  TaskCoverage coverage(taskRuns_);
  std::vector<TestNode*> leftOutOfTestng;
  for (Scope& scope : ofAllClasses_.scopes) {
    for (TestNode& node : scope.nodes) {
      if (node.kind != NodeKind::Test || !node.runs()) continue;
      node.runningTasks = coverage.tasksThatRun(scope.framework, node);
      node.whyLeftOut = coverage.whyLeftOut(scope.framework, node);
      // Patterns are written to leave base classes out, whose tests run in their subclasses.
      if (node.whyLeftOut == LeftOutReason::ClassNotPicked && project.superclasses.contains(node.runningClass))
        node.whyLeftOut = LeftOutReason::None;
      if (node.whyLeftOut != LeftOutReason::None && scope.framework == Framework::TestNg)
        leftOutOfTestng.push_back(&node);
    }
  }
  if (leftOutOfTestng.empty()) return;

  bool hasOpenSuite = project.modulesWithOpenSuites.contains(module_.path);
  std::deque<testng::RunFindings> ofSuites;
  ListedTests ownSuites;
  for (const SuiteInput& input : uncheckedSuites(project)) {
    ofSuites.push_back(shared_.testng.forSuite(module_, *input.suite,
                                               {.detail = Detail::Faults, .listing = testng::TestListing::Only}));
    ownSuites.add(ofSuites.back().tests);
    hasOpenSuite = hasOpenSuite || !ofSuites.back().whyOthersMayRun.empty();
  }
  for (TestNode* node : leftOutOfTestng) {
    if (hasOpenSuite) node->whyLeftOut = LeftOutReason::None;
    for (const ListedTests* tests : {&project.testsOfSuites, &std::as_const(ownSuites)})
      if (const testng::ListedTest* listed = tests->find(*node->runningClass, node->name()); listed && listed->mayRun)
        node->whyLeftOut = LeftOutReason::None;
  }
}

std::optional<Scope> ModuleRules::junitScopeOf(const TaskRun& run) const {
  return analysis::junitScopeOf(*run.task, shared_.inputs.builds, module_, neededByJUnit(), shared_.request.detail);
}

std::vector<Scope> ModuleRules::scopesOfTasks() {
  const Focus& focus = shared_.inputs.focus;
  std::vector<Scope> scopes;
  for (TaskRun& run : taskRuns_) {
    if (!wantsScopesOf(*run.task)) continue;
    if (std::optional<Scope> scope = junitScopeOf(run)) run.findings.scopes.push_back(std::move(*scope));
    for (Scope& scope : std::exchange(run.findings.scopes, {})) {
      graph::assignLayers(scope);
      // The module's suites may run classes of other modules and of jars.
      const bool wantsAll = focus.holds(module_.buildFile);
      shared_.hidden.link(scope, [&](const ClassDecl& type) { return wantsAll || focus.hasChosen(type); });
      if (!wantsAll && !focus.narrow(scope)) continue;
      if (scope.order.empty() && scope.suiteFile.empty()) continue;
      describeTaskIn(scope, *run.task, run.uncertainties);
      scopes.push_back(std::move(scope));
    }
  }
  return scopes;
}

/// A class is ordered all the same if the user named its file, or a folder within the module in which nothing runs.
void ModuleRules::addScopesOfLeftOutClasses(std::vector<Scope>& scopes) const {
  const Focus& focus = shared_.inputs.focus;
  HashSet<const ClassDecl*> running;
  for (const Scope& scope : scopes)
    for (const NodeIndex node : scope.order) running.insert(scope.nodes[node].runningClass);
  const bool wantsAll =
      running.empty() && (!focus.holds(module_.buildFile) || shared_.inputs.modules.get().size() == 1);
  const auto isWanted = [&](const ClassDecl& type) {
    return focus.hasChosen(type) && !running.contains(&type) && (wantsAll || focus.namesFile(type.file));
  };
  if (std::ranges::none_of(classes_, [&](const ClassDecl* type) { return isWanted(*type); })) return;
  for (Scope& scope : scopesOfAllClasses(shared_.request.detail, nullptr)) {
    scope.isLeftOutByBuild = true;
    if (narrowToClasses(scope, isWanted) && !scope.order.empty()) scopes.push_back(std::move(scope));
  }
}

Findings ModuleRules::finish(const ProjectRuns& project, DeclaredRuns& declared) {
  const Request& request = shared_.request;
  Findings findings{.diagnostics = collectDiagnostics(project)};
  // Suite files have the say on parameters, even if the paths leave them out.
  if (std::ranges::any_of(findings.diagnostics, isUnsureOfParameter) && !uncheckedSuites(project).empty())
    std::erase_if(findings.diagnostics, isUnsureOfParameter);
  if (answersForTasks()) {
    findings.scopes = scopesOfTasks();
    addScopesOfLeftOutClasses(findings.scopes);
    return findings;
  }
  if (request.detail != Detail::Faults) {
    for (TaskRun& run : taskRuns_) {
      if (hasDeclaredRuns(request.subject)) declared.runs.push_back(declaredRunOf(run, module_, ofAllClasses_.scopes));
      if (request.subject != Subject::ScopesOfRuns) continue;
      if (std::optional<Scope> scope = junitScopeOf(run)) keepBriefly(std::move(*scope), run);
      declared.scopes.push_back(std::move(run.briefScopes));
    }
  }
  for (Scope& scope : std::exchange(ofAllClasses_.scopes, {}))
    if (shared_.inputs.focus.narrow(scope)) ofAllClasses_.scopes.push_back(std::move(scope));
  if (request.detail != Detail::Faults) {
    markLeftOutTests(project);
    for (const TaskRun& run : taskRuns_)
      findings.taskOutlines.push_back(
          {.module = module_.path,
           .task = static_cast<uint32_t>(run.task - module_.tasks.data()),
           .whyUncertain = run.uncertainties.empty() ? run.findings.whyOthersMayRun : run.uncertainties.front(),
           .suiteTests = run.findings.suiteTests});
    if (std::ranges::any_of(taskRuns_, &TaskRun::lacksOnlyParent))
      for (Scope& scope : ofAllClasses_.scopes)
        for (TestNode& node : scope.nodes) std::swap(node.whySeemsLeftOut, node.whyLeftOut);
  }
  if (request.subject == Subject::SourcesAndTasks) findings.scopes = scopesOfTasks();
  append(findings.scopes, std::move(ofAllClasses_.scopes));
  return findings;
}

}  // namespace afv::analysis
