// Has the frameworks order the classes that share fields, and turns what is found there into warnings.

#include "analysis/hidden_dependencies.hpp"

#include <algorithm>

#include "analysis/module_rules.hpp"
#include "analysis/tasks/junit_tasks.hpp"
#include "hidden/warnings.hpp"
#include "support/containers.hpp"

namespace afv::analysis {
namespace {

using hidden::ClassSet;

std::vector<const ClassDecl*> among(std::span<const ClassDecl* const> classes, const ClassSet& wanted) {
  std::vector<const ClassDecl*> kept;
  std::ranges::copy_if(classes, std::back_inserter(kept), [&](const ClassDecl* type) { return wanted.contains(type); });
  return kept;
}

/// A warning about an inherited test stands in the file of the base class.
bool mayConcern(const Focus& focus, const ClassDecl& type) {
  return focus.hasChosen(type) || (type.superclass && mayConcern(focus, *type.superclass));
}

}  // namespace

HiddenDependencies::HiddenDependencies(const RulesInputs& shared, const Module& module,
                                       std::span<const ClassDecl* const> classes)
    : shared_(shared),
      module_(module),
      classes_(classes),
      isWanted_([&focus = shared.inputs.focus](const ClassDecl& type) { return mayConcern(focus, type); }),
      sharings_(shared.hidden.sharingsOf(classes, isWanted_)) {
  // An inner class runs as a part of the class around it.
  for (const hidden::Sharing& sharing : sharings_)
    for (const hidden::Sharer& sharer : sharing.sharers)
      for (const hidden::ClassCode* code = sharer.code; code; code = code->outer())
        sharers_.insert(&code->declaration());
}

std::vector<Diagnostic> HiddenDependencies::warningsOf(const Scope& scope, std::span<const hidden::Need> needs) const {
  if (needs.empty()) return {};
  const Inputs& inputs = shared_.inputs;
  std::vector<SuiteInput> suites = *inputs.suites;
  for (const auto& [path, suite] : *inputs.taskSuites.get())
    if (suite) suites.push_back({.path = path, .suite = suite});
  // Any suite may order the tests, declare the dependency or rule out the fix. Finding all means opening every XML
  // file.
  const bool hasAllSuites = hasDeclaredRuns(shared_.request.subject) && inputs.focus.holds(module_.path);
  if (!hasAllSuites && scope.framework == Framework::TestNg)
    append(suites, loadSuitesOfModule(shared_.workspace, inputs.listing.xmlFiles, module_, {}));
  sharing::SuiteOrders orders;
  for (const SuiteInput& input : suites) orders.add(*input.suite);
  return hidden::warningsOf(shared_.hidden.index(), scope, needs, orders);
}

std::vector<Diagnostic> HiddenDependencies::link(std::span<Scope> scopes) const {
  std::vector<Diagnostic> warnings;
  for (Scope& scope : scopes) append(warnings, warningsOf(scope, shared_.hidden.link(scope, classes_, isWanted_)));
  return warnings;
}

std::vector<Diagnostic> HiddenDependencies::check(std::span<const Scope> scopes) const {
  if (sharings_.empty()) return {};
  std::vector<Diagnostic> warnings;
  for (const Scope& scope : scopes) {
    const hidden::Suspects suspects = hidden::suspectsOf(shared_.hidden.index(), scope, sharings_);
    if (suspects.classes.empty()) continue;
    // A class that lacks a prerequisite has no order, and a declared path may lead through other classes.
    const ClassSet needed =
        hidden::withNeededClasses(scope, ClassSet(suspects.classes.begin(), suspects.classes.end()));
    const testng::RunFindings ordered =
        shared_.testng.forModule(module_, among(classes_, needed), {.detail = Detail::Flows, .hasSuites = true});
    for (const Scope& part : ordered.scopes)
      append(warnings, warningsOf(part, shared_.hidden.needsOf(part, suspects.sharings)));
  }
  if (auto scope = analyseJUnit(shared_.inputs.builds, module_, among(classes_, sharers_), Detail::Flows))
    append(warnings, warningsOf(*scope, shared_.hidden.needsOf(*scope, sharings_)));
  return warnings;
}

}  // namespace afv::analysis
