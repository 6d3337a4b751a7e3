// Has the frameworks order the classes that share fields, and turns what is found there into warnings.

#include "analysis/hidden_dependencies.hpp"

#include <algorithm>

#include "analysis/module_rules.hpp"
#include "analysis/tasks/junit_tasks.hpp"
#include "graph/digraph.hpp"
#include "hidden/warnings.hpp"
#include "support/containers.hpp"

namespace afv::analysis {
namespace {

using ClassSet = HashSet<const ClassDecl*>;

/// A class that lacks a prerequisite has no order, and a declared path may lead through other classes.
ClassSet withNeededClasses(const Scope& scope, std::span<const ClassDecl* const> classes) {
  ClassSet all(classes.begin(), classes.end());
  graph::DigraphBuilder links = graph::linksOf(scope);
  std::vector<NodeIndex> starts;
  for (NodeIndex node = 0; node < scope.nodes.size(); ++node) {
    if (all.contains(scope.nodes[node].runningClass)) starts.push_back(node);
    if (node == 0 || scope.nodes[node - 1].runningClass != scope.nodes[node].runningClass) continue;
    links.addEdge(node - 1, node);
    links.addEdge(node, node - 1);
  }
  for (const NodeIndex node : graph::reachableSteps(links.build(graph::Direction::ToPrerequisites), starts))
    all.insert(scope.nodes[node].runningClass);
  return all;
}

std::vector<const ClassDecl*> among(std::span<const ClassDecl* const> classes, const ClassSet& wanted) {
  std::vector<const ClassDecl*> kept;
  std::ranges::copy_if(classes, std::back_inserter(kept), [&](const ClassDecl* type) { return wanted.contains(type); });
  return kept;
}

/// Whether a suite could make the warning wrong: by another order, or by a dependency between two groups.
bool maySuitesMatter(const Scope& scope, const hidden::Need& need) {
  const std::vector<std::string_view>& ofReader = scope.nodes[need.reader].groups;
  return scope.framework == Framework::TestNg &&
         (!need.isWriterEarlier || (!ofReader.empty() && ofReader != scope.nodes[need.writer].groups));
}

}  // namespace

HiddenDependencies::HiddenDependencies(const RulesInputs& shared, const Module& module,
                                       std::span<const ClassDecl* const> classes)
    : shared_(shared), module_(module), classes_(classes), sharings_(shared.hidden.sharingsOf(classes)) {
  // An inner class runs as a part of the class around it.
  for (const hidden::Sharing& sharing : sharings_)
    for (const hidden::Sharer& sharer : sharing.sharers)
      for (const hidden::ClassCode* code = sharer.code; code; code = code->outer())
        sharers_.insert(&code->declaration());
}

std::vector<Diagnostic> HiddenDependencies::warningsOf(const Scope& scope, std::span<const hidden::Need> needs) const {
  const Inputs& inputs = shared_.inputs;
  std::vector<SuiteInput> suites = *inputs.suites;
  for (const auto& [path, suite] : *inputs.taskSuites.get())
    if (suite) suites.push_back({.path = path, .suite = suite});
  // Finding the others means opening every XML file.
  const bool hasAllSuites = hasDeclaredRuns(shared_.request.subject) && inputs.focus.holds(module_.path);
  if (!hasAllSuites && std::ranges::any_of(needs, [&](const hidden::Need& it) { return maySuitesMatter(scope, it); }))
    append(suites, loadSuitesOfModule(shared_.workspace, inputs.listing.xmlFiles, module_, {}));
  sharing::SuiteOrders orders;
  for (const SuiteInput& input : suites) orders.add(*input.suite);
  return hidden::warningsOf(shared_.hidden.index(), scope, needs, orders);
}

std::vector<Diagnostic> HiddenDependencies::link(Scope& scope, std::span<const hidden::Sharing> sharings) const {
  const std::vector<hidden::Need> needs = shared_.hidden.link(scope, sharings);
  return needs.empty() ? std::vector<Diagnostic>() : warningsOf(scope, needs);
}

std::vector<Diagnostic> HiddenDependencies::link(std::span<Scope> scopes) const {
  std::vector<Diagnostic> warnings;
  for (Scope& scope : scopes) append(warnings, link(scope, sharings_));
  return warnings;
}

std::vector<Diagnostic> HiddenDependencies::check(std::span<const Scope> scopes) const {
  if (sharings_.empty()) return {};
  std::vector<Diagnostic> warnings;
  for (const Scope& scope : scopes) {
    const hidden::Suspects suspects = hidden::suspectsOf(shared_.hidden.index(), scope, sharings_);
    if (suspects.classes.empty()) continue;
    testng::RunFindings ordered =
        shared_.testng.forModule(module_, among(classes_, withNeededClasses(scope, suspects.classes)),
                                 {.detail = Detail::Flows, .hasSuites = true});
    for (Scope& part : ordered.scopes) append(warnings, link(part, suspects.sharings));
  }
  if (auto scope = analyseJUnit(shared_.inputs.builds, module_, among(classes_, sharers_), Detail::Flows))
    append(warnings, link(*scope, sharings_));
  return warnings;
}

}  // namespace afv::analysis
