// Applies the frameworks' rules to all modules and suite files of a request, on all cores.

#include "analysis/project_rules.hpp"

#include <algorithm>
#include <deque>
#include <functional>
#include <numeric>
#include <utility>

#include "analysis/modules.hpp"
#include "analysis/tasks/declared_runs.hpp"
#include "graph/layers.hpp"
#include "support/containers.hpp"
#include "support/parallel.hpp"
#include "support/program_end.hpp"

namespace afv::analysis {
namespace {

/// A suite file that is checked on its own: the user named it, or no task runs it.
struct SuiteRun {
  const SuiteInput* input = nullptr;
  const Module* module = nullptr;
  testng::RunFindings findings{};
  std::vector<BriefScope> briefScopes;  ///< As in TaskRun.
};

HashSet<std::string_view> suiteFilesOfTasks(const Inputs& inputs) {
  HashSet<std::string_view> files;
  for (const Module& module : inputs.modules.get()) {
    for (const TestTask& task : module.tasks) {
      if (task.isSkipped || !runsSuiteFiles(task) || !inputs.focus.holds(module.buildFile)) continue;
      for (const std::string& path : task.suiteFiles)
        if (const auto& suite = inputs.taskSuites.get()->at(path))
          for (const std::string_view file : testng::filesOf(*suite)) files.insert(file);
    }
  }
  return files;
}

std::vector<SuiteRun> suitesToRun(const RulesInputs& shared) {
  const Inputs& inputs = shared.inputs;
  const HashSet<std::string_view> ofTasks = suiteFilesOfTasks(inputs);
  std::vector<SuiteRun> runs;
  for (const SuiteInput& input : *inputs.suites)
    if (input.isNamed || !ofTasks.contains(input.path))
      runs.push_back({&input, findModuleOf(input.path, inputs.modules.get(), shared.workspace)});
  return runs;
}

void runSuite(const RulesInputs& shared, SuiteRun& run, std::span<const ClassDecl* const> classesOfModule) {
  const Detail detail = shared.request.detail;
  const bool listsTests = detail != Detail::Faults && hasDeclaredRuns(shared.request.subject);
  const bool wantsScopes = run.input->isNamed || shared.request.subject == Subject::ScopesOfRuns;
  run.findings = shared.testng.forSuite(
      *run.module, *run.input->suite,
      {.detail = wantsScopes ? detail : Detail::Faults,
       .hasSuites = true,
       .listing = listsTests ? testng::TestListing::Yes : testng::TestListing::No,
       .classesOfModuleRun = run.input->isNamed ? std::span<const ClassDecl* const>() : classesOfModule});
  if (!wantsScopes) run.findings.scopes.clear();
  if (shared.request.subject == Subject::ScopesOfRuns)
    for (Scope& scope : std::exchange(run.findings.scopes, {})) run.briefScopes.emplace_back(std::move(scope));
  if (detail == Detail::Faults) return;
  for (Scope& scope : run.findings.scopes) {
    graph::assignLayers(scope);
    shared.hidden.link(scope, [](const ClassDecl&) { return true; });
  }
}

void sumUpRuns(const RulesInputs& shared, std::span<const SuiteRun> suites, const std::deque<ModuleRules>& modules,
               ProjectRuns& project) {
  const Inputs& inputs = shared.inputs;
  if (shared.request.detail != Detail::Faults)
    for (const auto& type : shared.declarations.classes) project.superclasses.insert(type->superclass);
  const auto noteChecked = [&](const testng::Suite& suite) {
    for (const std::string_view file : testng::filesOf(suite)) project.checkedSuiteFiles.insert(file);
  };
  for (const SuiteRun& run : suites) {
    project.errors.add(run.findings.diagnostics);
    project.runs.push_back(&run.findings);
    project.testsOfSuites.add(run.findings.tests);
    if (!run.findings.whyOthersMayRun.empty()) project.modulesWithOpenSuites.insert(run.module->path);
    noteChecked(*run.input->suite);
  }
  for (const ModuleRules& module : modules) {
    for (const TaskRun& run : module.taskRuns()) {
      project.errors.add(run.errors);
      project.runs.push_back(&run.findings);
      if (run.task->isSkipped || !runsSuiteFiles(*run.task)) continue;
      project.testsOfSuites.add(run.findings.tests);
      for (const std::string& path : run.task->suiteFiles)
        if (const auto& suite = inputs.taskSuites.get()->at(path)) noteChecked(*suite);
    }
  }
}

}  // namespace

ProjectFindings applyRules(const RulesInputs& shared, std::span<const std::vector<const ClassDecl*>> classes) {
  const std::vector<Module>& modules = shared.inputs.modules.get();
  std::vector<SuiteRun> suites = suitesToRun(shared);
  HashSet<const Module*> modulesWithSuites;
  for (const SuiteRun& run : suites) modulesWithSuites.insert(run.module);
  const auto rulesOfModules = makeForAnalysis<std::deque<ModuleRules>>();
  std::deque<ModuleRules>& moduleRules = *rulesOfModules;
  for (size_t index = 0; index < modules.size(); ++index)
    moduleRules.emplace_back(shared, modules[index], classes[index]);

  // The largest module goes first, or the other threads would end up waiting for it.
  std::vector<size_t> bySize(modules.size());
  std::iota(bySize.begin(), bySize.end(), 0);
  std::ranges::stable_sort(bySize, std::greater{}, [&](size_t index) { return classes[index].size(); });
  std::vector<std::function<void()>> jobs;
  for (const size_t index : bySize) moduleRules[index].addJobs(modulesWithSuites.contains(&modules[index]), jobs);
  for (SuiteRun& run : suites) jobs.emplace_back([&] { runSuite(shared, run, classes[run.module - modules.data()]); });
  parallelFor(jobs.size(), [&](size_t job) { jobs[job](); });

  ProjectRuns project;
  sumUpRuns(shared, suites, moduleRules, project);
  std::vector<Findings> ofModules(modules.size());
  std::vector<DeclaredRuns> runsOfModules(modules.size());
  parallelFor(modules.size(), [&](size_t job) {
    const size_t index = bySize[job];
    ofModules[index] = moduleRules[index].finish(project, runsOfModules[index]);
  });

  ProjectFindings all;
  size_t findingCount = 0;
  for (const SuiteRun& run : suites) findingCount += run.findings.diagnostics.size();
  for (const Findings& findings : ofModules) findingCount += findings.diagnostics.size();
  all.diagnostics.reserve(findingCount);
  const bool wantsRuns = hasDeclaredRuns(shared.request.subject) && shared.request.detail != Detail::Faults;
  for (SuiteRun& run : suites) {
    DeclaredRuns& declared = runsOfModules[run.module - modules.data()];
    if (wantsRuns) declared.runs.push_back(declaredRunOf(run.input->path, run.findings, *run.module));
    if (shared.request.subject == Subject::ScopesOfRuns)
      declared.scopes.push_back(std::move(run.briefScopes));
    else
      append(all.scopes, std::move(run.findings.scopes));
    append(all.diagnostics, std::move(run.findings.diagnostics));
  }
  for (size_t index = 0; index < modules.size(); ++index) {
    append(all.scopes, std::move(ofModules[index].scopes));
    append(all.diagnostics, std::move(ofModules[index].diagnostics));
    append(all.taskOutlines, std::move(ofModules[index].taskOutlines));
    append(all.declared.runs, std::move(runsOfModules[index].runs));
    append(all.declared.scopes, std::move(runsOfModules[index].scopes));
  }
  return all;
}

}  // namespace afv::analysis
