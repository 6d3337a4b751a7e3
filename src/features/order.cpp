// Answers "what does the build run when?".

#include "features/order.hpp"

#include <algorithm>
#include <set>
#include <span>
#include <string_view>
#include <utility>

namespace afv::features {
namespace {

/// A test, in whichever scope of one set of declarations.
using TestOfClass = std::pair<const ClassDecl*, std::string_view>;

TestOfClass testOf(const TestNode& node) { return {node.runningClass, node.name()}; }

/// Adds a scope with all tests of each module, for selectors to fall back on.
void addScopesOfSources(Project& project, const Target& target, Detail detail, Analysis& ofBuild) {
  Analysis sources = project.analyse({.paths = target.paths, .declarations = ofBuild.declarations}, detail);
  for (Scope& scope : sources.scopes) {
    if (!scope.suiteFile.empty()) continue;
    scope.isLeftOutByBuild = true;
    ofBuild.scopes.push_back(std::move(scope));
  }
}

/// Takes from the selection the tests of the sources' scopes that the build's order has, and from the build's scopes
/// those that they hold without running them, if the sources' scopes order them.
void selectEachWhereItRuns(std::span<const Scope> scopes, size_t scopesOfBuild, graph::Selection& selection) {
  std::set<TestOfClass> held;
  std::set<TestOfClass> orderedByBuild;
  std::set<TestOfClass> ordered;
  for (size_t index = 0; index < scopes.size(); ++index) {
    for (const NodeIndex chosen : selection[index]) {
      const TestNode& node = scopes[index].nodes[chosen];
      if (index < scopesOfBuild) held.insert(testOf(node));
      if (node.runs()) ordered.insert(testOf(node));
      if (node.runs() && index < scopesOfBuild) orderedByBuild.insert(testOf(node));
    }
  }
  for (size_t index = 0; index < scopes.size(); ++index) {
    std::erase_if(selection[index], [&](NodeIndex chosen) {
      const TestNode& node = scopes[index].nodes[chosen];
      if (index < scopesOfBuild) return !node.runs() && ordered.contains(testOf(node));
      return (node.runs() ? orderedByBuild : held).contains(testOf(node));
    });
  }
}

}  // namespace

Flows getBuildOrder(Project& project, Target target, std::vector<std::string> selectors, Detail detail) {
  Flows flows{.root = project.root(), .target = std::move(target), .selectors = std::move(selectors)};
  Analysis& whole = flows.whole;
  whole = project.analyse(flows.target, detail, analysis::Subject::Build);
  if (flows.selectors.empty() && !whole.scopes.empty()) return flows;

  const size_t scopesOfBuild = whole.scopes.size();
  if (std::ranges::any_of(whole.modules, [](const Module& module) { return module.tool != BuildTool::None; }))
    addScopesOfSources(project, flows.target, detail, whole);
  if (whole.scopes.empty()) return flows;
  const auto noTests = std::ranges::find(whole.diagnostics, "no-tests", &Diagnostic::code);
  if (flows.selectors.empty()) {
    whole.scopes.clear();
    if (noTests != whole.diagnostics.end())
      noTests->message = "the build runs none of these tests; `suites` says why, and `order --all` lists them";
    return flows;
  }
  if (noTests != whole.diagnostics.end()) whole.diagnostics.erase(noTests);
  graph::Selection selection = selectSteps(whole, flows.selectors, graph::Ambiguity::Allow);
  selectEachWhereItRuns(whole.scopes, scopesOfBuild, selection);
  flows.selected = graph::narrow(whole, selection);
  return flows;
}

}  // namespace afv::features
