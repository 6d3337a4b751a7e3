// Answers "what does the build run when?".

#include "features/order.hpp"

#include <algorithm>
#include <span>
#include <string_view>
#include <utility>

#include "graph/selected_tests.hpp"
#include "support/hash_map.hpp"

namespace afv::features {
namespace {

/// Takes from the selection the tests of the sources' scopes that the build's order has, and from the build's scopes
/// those that they hold without running them, if the sources' scopes order them.
void selectEachWhereItRuns(std::span<const Scope> scopes, size_t scopesOfBuild, graph::Selection& selection) {
  const auto isOfBuild = [&](const Scope& scope) { return &scope < scopes.data() + scopesOfBuild; };
  const auto testsWhere = [&](const auto& isWanted) { return graph::selectedTests(selection, scopes, isWanted); };
  const auto held = testsWhere([&](const Scope& scope, const TestNode&) { return isOfBuild(scope); });
  const auto ordered = testsWhere([](const Scope&, const TestNode& node) { return node.runs(); });
  const auto orderedByBuild =
      testsWhere([&](const Scope& scope, const TestNode& node) { return node.runs() && isOfBuild(scope); });
  graph::dropFrom(selection, scopes, [&](const Scope& scope, const TestNode& node) {
    if (isOfBuild(scope)) return !node.runs() && ordered.contains(graph::testOf(node));
    return (node.runs() ? orderedByBuild : held).contains(graph::testOf(node));
  });
}

}  // namespace

void addScopesToFallBackOn(Analysis& ofRuns, const Analysis& sources) {
  HashSet<std::string_view> withoutBuild;
  for (const Module& module : sources.modules)
    if (module.tool == BuildTool::None) withoutBuild.insert(module.path);
  for (const Scope& scope : sources.scopes)
    if (scope.suiteFile.empty())
      ofRuns.scopes.emplace_back(scope).isLeftOutByBuild = !withoutBuild.contains(scope.module);
}

Flows getBuildOrder(Project& project, Target target, std::vector<std::string> selectors, Detail detail) {
  Flows flows{.root = project.root(), .target = std::move(target), .selectors = std::move(selectors)};
  Analysis& whole = flows.whole;
  whole = project.analyse(flows.target, detail, analysis::Subject::Build);
  if (flows.selectors.empty() && !whole.scopes.empty()) return flows;

  const size_t scopesOfBuild = whole.scopes.size();
  if (std::ranges::any_of(whole.modules, [](const Module& module) { return module.tool != BuildTool::None; }))
    addScopesToFallBackOn(whole,
                          project.analyse({.paths = flows.target.paths, .declarations = whole.declarations}, detail));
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
