// The pipeline. For each run it finds the classes and steps, links their dependencies, checks them, orders them and
// draws the result. The runs of a suite follow each other as in TestNG's `SuiteRunner`.

#include "frameworks/testng/testng.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <deque>
#include <map>
#include <optional>
#include <utility>

#include "diagnostics/reporter.hpp"
#include "frameworks/testng/checks/checks.hpp"
#include "frameworks/testng/checks/idle_filters.hpp"
#include "frameworks/testng/checks/surefire.hpp"
#include "frameworks/testng/discovery/build_selection.hpp"
#include "frameworks/testng/discovery/discovery.hpp"
#include "frameworks/testng/discovery/listeners.hpp"
#include "frameworks/testng/discovery/missing_names.hpp"
#include "frameworks/testng/discovery/release_doubts.hpp"
#include "frameworks/testng/links/links.hpp"
#include "frameworks/testng/order/config_order.hpp"
#include "frameworks/testng/order/lifecycle.hpp"
#include "frameworks/testng/order/order.hpp"
#include "frameworks/testng/plan/context.hpp"
#include "frameworks/testng/plan/plan.hpp"
#include "frameworks/testng/plan/run_settings.hpp"
#include "frameworks/testng/plan/step_table.hpp"
#include "frameworks/testng/scope/listed_tests.hpp"
#include "frameworks/testng/scope/scope_builder.hpp"
#include "frameworks/testng/suite/suite.hpp"
#include "support/containers.hpp"
#include "support/java_pattern.hpp"

namespace afv::testng {
namespace {

/// What the runs of a suite, or of a task, share.
struct SharedByRuns {
  Reporter reporter;
  PatternCache patterns;
  IgnoreDecisions ignoreDecisions;
  ParametersInCode parametersInCode;
  IdleFilters idleFilters{reporter};
  std::optional<Context> firstRun;

  std::vector<Diagnostic> takeFindings() {
    if (firstRun) idleFilters.report(*firstRun);
    return reporter.take();
  }
};

/// The stages that follow the listing of the classes.
void completePlan(TestngPlan& plan, SharedByRuns& shared, const Options& options) {
  auto& [context, table, matcher, dependencies, unknowns, assessment] = plan;
  const RunSettings& settings = context.settings;
  Reporter& reporter = assessment.reporter();

  applyFactories(context, table, unknowns, assessment);
  addSteps(context, table, unknowns, assessment, shared.ignoreDecisions);
  selectSteps(context, matcher, table, unknowns, assessment);
  if (options.build) selectStepsForBuild(*options.build, table);
  noteUnknowns(context, table, options.classesOfModuleRun, unknowns, assessment);
  if (options.build && options.build->picksByInterceptor) noteFilterOfGradle(settings, table, unknowns, assessment);
  noteReleaseDoubts(context, table, assessment);
  if (options.listing == TestListing::Only) return;

  if (!shared.firstRun) {
    shared.firstRun.emplace(context);
    reportMissingListeners(context, assessment);
  }
  linkMethods(context, table, matcher, unknowns, dependencies, assessment);
  linkGroups(context, table, unknowns, dependencies, assessment);
  spreadDoubts(settings, table, dependencies, assessment);

  reportCycles(settings, table, matcher, dependencies, unknowns, assessment);
  reportPriorityConflict(settings, table, matcher, dependencies, assessment);
  reportConfigCycles(context, table, dependencies, assessment);
  reportUninstantiable(context, table, unknowns, assessment);
  reportProviderFaults(context, table, unknowns, reporter);
  reportArgumentFaults(context, table, unknowns, shared.parametersInCode, reporter);
  reportIneffectiveAnnotations(settings, table, reporter);
  shared.idleFilters.add(plan);
}

/// A method that several plans share runs where the first has it, on the class of the last.
std::vector<SuiteMethod> suiteMethodsOf(std::deque<TestngPlan>& plans, ConfigKind kind) {
  std::vector<SuiteMethod> methods;
  std::map<std::pair<const MethodDecl*, const ClassDecl*>, size_t> placeOf;
  for (TestngPlan& plan : plans) {
    for (const StepNumber step : configsOfPlan(plan.context, plan.table, plan.dependencies, plan.assessment, kind)) {
      const Definition& definition = plan.table.definitionOf(step);
      const auto [place, isNew] = placeOf.emplace(std::pair(definition.method, &definition.owner()), methods.size());
      if (isNew) methods.emplace_back();
      methods[place->second] = {&plan, step};
    }
  }
  std::erase_if(methods, [](const SuiteMethod& method) {
    return method.plan->table.steps[method.step].state != Step::State::Runs;
  });
  return methods;
}

Timeline timelineOf(TestngPlan& plan, Detail detail) {
  auto& [context, table, matcher, dependencies, unknowns, assessment] = plan;
  Timeline timeline;
  timeline.tests =
      orderTests(context.settings, table, matcher, dependencies, assessment, detail, unknowns.hasInterceptor);
  timeline.calls = lifecycleOf(context, table, dependencies, assessment, timeline.tests.steps);
  return timeline;
}

/// Orders and draws the plans that run as one suite.
void addScopes(std::vector<Scope>& scopes, std::deque<TestngPlan>& plans, const Options& options) {
  const Detail detail = options.detail;
  if (detail == Detail::Faults) {
    for (const TestngPlan& plan : plans) scopes.push_back(buildScope(plan, {}, detail, options.wholeClasses));
    return;
  }
  const auto before = suiteMethodsOf(plans, ConfigKind::BeforeSuite);
  const auto after = suiteMethodsOf(plans, ConfigKind::AfterSuite);
  for (TestngPlan& plan : plans) {
    Timeline timeline = timelineOf(plan, detail);
    if (&plan == &plans.front()) timeline.beforeSuite = before;
    if (&plan == &plans.back()) timeline.afterSuite = after;
    scopes.push_back(buildScope(plan, std::move(timeline), detail));
  }
}

void addRuns(RunFindings& findings, std::deque<TestngPlan>& plans, const Options& options) {
  for (const TestngPlan& plan : plans) listTests(plan, options.listing, findings);
  if (options.listing == TestListing::Only || plans.empty()) return;
  for (const TestngPlan& plan : plans) {
    const StepTable& table = plan.table;
    for (const RunningClass& running : table.classes) findings.classes.push_back(&running.type());
    for (StepNumber step = 0; step < table.steps.size(); ++step)
      if (table.steps[step].isScheduled())
        findings.selectedSteps.emplace_back(table.classOf(step).type().name, table.definitionOf(step).name());
  }
  reportDroppedSetUp(plans, plans.front().assessment.reporter());
  // Of a task's faults, only one is found in its scopes.
  if (options.detail == Detail::Faults && options.build && !looksAtClassesAlone(options.build->task)) return;
  addScopes(findings.scopes, plans, options);
}

}  // namespace

RunFindings analyseModule(const Inventory& inventory, const Module& module, std::span<const ClassDecl* const> classes,
                          const Options& options) {
  SharedByRuns shared;
  std::deque<TestngPlan> plans;
  TestngPlan& plan =
      plans.emplace_back(Context{settingsOfModule(module, options), inventory, shared.patterns}, shared.reporter);
  listModuleClasses(plan.context, plan.table, plan.assessment, classes);
  if (plan.table.classes.empty()) return {};
  completePlan(plan, shared, options);
  RunFindings findings;
  if (!plan.table.steps.empty()) addRuns(findings, plans, options);
  findings.diagnostics = shared.takeFindings();
  return findings;
}

RunFindings analysePickedClasses(const Inventory& inventory, const Module& module,
                                 std::span<const ClassDecl* const> classes, const Options& options) {
  const TestTask& task = options.build->task;
  const RunSettings settings = settingsOfPickedClasses(module, options);
  SharedByRuns shared;
  RunFindings findings;
  for (const TestsOfSuite& suite : sortIntoSuites(inventory.catalog(false), task, classes)) {
    std::deque<TestngPlan> plans;
    for (const ClassesOfTest& test : suite) {
      TestngPlan& plan = plans.emplace_back(Context{settings, inventory, shared.patterns}, shared.reporter);
      listPickedClasses(plan.context, plan.table, plan.assessment, test);
      if (plan.table.classes.empty())
        plans.pop_back();
      else
        completePlan(plan, shared, options);
    }
    addRuns(findings, plans, options);
  }
  for (const Scope& scope : findings.scopes) reportDependenciesAcrossClasses(task, scope, shared.reporter);
  findings.diagnostics = shared.takeFindings();
  return findings;
}

RunFindings analyseSuite(const Inventory& inventory, const Module& module, const Suite& suite, const Options& options) {
  SharedByRuns shared;
  const auto fault = std::ranges::find(suite.diagnostics, Severity::Error, &Diagnostic::severity);
  RunFindings findings;
  for (const SuiteFile* file : suite.runningOrder) {
    std::deque<TestngPlan> plans;
    for (const XmlTest& test : file->tests) {
      TestngPlan& plan = plans.emplace_back(
          Context{settingsOfTest(module, options, suite, test), inventory, shared.patterns}, shared.reporter);
      if (fault != suite.diagnostics.end()) plan.assessment.markRefused(fault->code);
      listSuiteClasses(plan.context, plan.table, plan.unknowns, plan.assessment);
      completePlan(plan, shared, options);
    }
    addRuns(findings, plans, options);
  }
  findings.diagnostics = shared.takeFindings();
  if (!suite.unreadFile.empty()) findings.whyOthersMayRun = fmt::format("{} is not read", suite.unreadFile);
  findings.diagnostics.insert(findings.diagnostics.end(), suite.diagnostics.begin(), suite.diagnostics.end());
  return findings;
}

}  // namespace afv::testng
