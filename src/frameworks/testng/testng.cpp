#include "frameworks/testng/testng.hpp"

#include <algorithm>
#include <deque>
#include <map>
#include <utility>

#include "frameworks/testng/checks/surefire.hpp"
#include "frameworks/testng/order/lifecycle.hpp"
#include "frameworks/testng/plan/scope_builder.hpp"
#include "frameworks/testng/plan/stages.hpp"

namespace afv::testng {
namespace {

/// All stages after the classes are listed.
void completePlan(Plan& plan) {
  addSteps(plan);
  if (plan.xml) selectSteps(plan);
  noteUnknowns(plan);
  linkMethods(plan);
  linkGroups(plan);
  reportCycles(plan);
  reportConfigCycles(plan);
  reportCallFaults(plan);
  reportTraps(plan);
}

/// A method that several plans share runs where the first has it, on the class of the last.
std::vector<SuiteMethod> suiteMethodsOf(std::deque<Plan>& plans, ConfigKind kind) {
  std::vector<SuiteMethod> methods;
  std::map<std::pair<const MethodDecl*, const ClassDecl*>, size_t> placeOf;
  for (Plan& plan : plans) {
    if (plan.context.detail == Detail::Faults) break;
    for (const StepIndex step : configsOfPlan(plan, kind)) {
      const Definition& definition = plan.definitionOf(step);
      const auto [place, isNew] = placeOf.emplace(std::pair(definition.method, &definition.owner()), methods.size());
      if (isNew) methods.emplace_back();
      methods[place->second] = {&plan, step};
    }
  }
  std::erase_if(methods,
                [](const SuiteMethod& method) { return method.plan->steps[method.step].state != Step::State::Runs; });
  return methods;
}

/// Adds the scopes of the plans that run as one suite.
void addScopes(Findings& findings, std::deque<Plan>& plans) {
  const auto before = suiteMethodsOf(plans, ConfigKind::BeforeSuite);
  const auto after = suiteMethodsOf(plans, ConfigKind::AfterSuite);
  const std::vector<SuiteMethod> none;
  for (Plan& plan : plans)
    findings.scopes.push_back(
        buildScope(plan, &plan == &plans.front() ? before : none, &plan == &plans.back() ? after : none));
}

}  // namespace

Findings analyseModule(const Inventory& inventory, const Module& module, std::span<const ClassDecl* const> classes,
                       const Options& options) {
  Context context{inventory, module, Release(options.version), options.detail};
  context.hasSuites = options.hasSuites || !module.suiteFiles.empty();
  std::deque<Plan> plans;
  Plan& plan = plans.emplace_back(Plan{context, inventory.catalog(false)});
  listModuleClasses(plan, classes);
  if (plan.classes.empty()) return {};
  completePlan(plan);
  Findings findings;
  if (!plan.steps.empty()) addScopes(findings, plans);
  for (const Scope& scope : findings.scopes) reportDependenciesAcrossClasses(module, scope, context.reporter);
  findings.diagnostics = context.reporter.take();
  return findings;
}

Findings analyseSuite(const Inventory& inventory, const Module& module, const Suite& suite, const Options& options) {
  Context context{inventory, module, Release(options.version), options.detail, &suite};
  const auto fault = std::ranges::find(suite.diagnostics, Severity::Error, &Diagnostic::severity);
  Findings findings;
  for (const SuiteFile* file : suite.runningOrder) {
    std::deque<Plan> plans;
    for (const XmlTest& test : file->tests) {
      Plan& plan = plans.emplace_back(Plan{context, inventory.catalog(test.settings.allowsReturnValues), &test});
      if (fault != suite.diagnostics.end()) plan.markRefused(fault->code);
      listSuiteClasses(plan);
      completePlan(plan);
    }
    addScopes(findings, plans);
  }
  findings.diagnostics = context.reporter.take();
  findings.diagnostics.insert(findings.diagnostics.end(), suite.diagnostics.begin(), suite.diagnostics.end());
  return findings;
}

}  // namespace afv::testng
