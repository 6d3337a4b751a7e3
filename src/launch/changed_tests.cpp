// Chooses the tests to run after a change to their sources.
#include "launch/changed_tests.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <set>

#include "graph/closure.hpp"
#include "support/text.hpp"

namespace afv::launch {
namespace {

/// Each of them once, by id.
using TestIds = std::set<StepIdView>;

/// The roles in which the scope calls changed configuration methods.
std::vector<const ConfigRole*> changedRolesIn(const Scope& scope, const ChangedSources& changed) {
  HashSet<const ClassDecl*> withTests;
  for (const TestNode& node : scope.nodes)
    if (node.kind == NodeKind::Test) withTests.insert(node.runningClass);
  std::vector<const ConfigRole*> roles;
  for (const TestNode& node : scope.nodes) {
    // An edit of a test class leaves alone the set-up that it inherits. A class without tests is there for its set-up.
    if (!changed.setUp.contains(node.method) &&
        (withTests.contains(node.runningClass) || !changed.classes.contains(node.runningClass)))
      continue;
    for (const ConfigRole& role : node.configRoles)
      if (role.runs()) roles.push_back(&role);
  }
  return roles;
}

/// A suite by its module, task and file. The classes that a task picks are a suite without a file.
using SuiteKey = std::array<std::string_view, 3>;

SuiteKey suiteOf(const Scope& scope) { return {scope.module, scope.task, scope.suiteFile}; }

std::set<SuiteKey> changedSuitesIn(std::span<const Scope> scopes, const ChangedSources& changed) {
  std::set<SuiteKey> suites;
  for (const Scope& scope : scopes)
    if (changed.suiteFiles.contains(scope.suiteFile) ||
        (!scope.isLeftOutByBuild &&
         std::ranges::any_of(changedRolesIn(scope, changed), isSuiteKind, &ConfigRole::kind)))
      suites.insert(suiteOf(scope));
  return suites;
}

std::vector<NodeIndex> changedTestsIn(const Scope& scope, const ChangedSources& changed, bool hasSuiteChanged) {
  bool takesAll = hasSuiteChanged;
  HashSet<std::string_view> groups;
  // The tests that the build leaves out do not run together.
  if (!scope.isLeftOutByBuild) {
    for (const ConfigRole* role : changedRolesIn(scope, changed)) {
      takesAll = takesAll || spansClasses(role->kind);
      if (isGroupKind(role->kind)) groups.insert(role->forGroups.begin(), role->forGroups.end());
    }
  }
  std::vector<NodeIndex> tests;
  for (NodeIndex index = 0; index < scope.nodes.size(); ++index) {
    const TestNode& node = scope.nodes[index];
    if (node.kind == NodeKind::Test &&
        (takesAll || changed.classes.contains(node.runningClass) ||
         std::ranges::any_of(node.groups, [&](std::string_view group) { return groups.contains(group); })))
      tests.push_back(index);
  }
  return tests;
}

std::string sentenceOnChange(const TestIds& changed, const TestIds& chosen, std::string_view revision) {
  constexpr std::string_view limit = "--changed does not follow production code, helper classes or build files";
  const auto running =
      static_cast<size_t>(std::ranges::count_if(changed, [&](StepIdView id) { return chosen.contains(id); }));
  if (chosen.empty())
    return fmt::format("no test that runs has changed since {}, so there is nothing to run; {}", revision, limit);
  const size_t dependents = chosen.size() - running;
  return fmt::format(
      "the source, the set-up or the suite of {} has changed since {}{}; {}", counted(running, "test"), revision,
      dependents == 0 ? "" : fmt::format(", and {} on them", counted(dependents, "more depends", "more depend")),
      limit);
}

std::string sentenceOnLeftOut(const TestIds& changed, const TestIds& chosen) {
  std::vector<StepIdView> leftOut;
  std::ranges::set_difference(changed, chosen, std::back_inserter(leftOut));
  if (leftOut.empty()) return {};
  return fmt::format(
      "{}{} changed too, but the build leaves {} out; `suites` says why", leftOut.front().text(),
      leftOut.size() == 1 ? " has" : fmt::format(" and {} have", counted(leftOut.size() - 1, "other test")),
      leftOut.size() == 1 ? "it" : "them");
}

}  // namespace

Choice chooseChangedTests(std::span<const Scope> scopes, const ChangedSources& changed,
                          std::span<const std::string> selectors, bool isAlone) {
  const graph::Selection within = selectInContexts(scopes, selectors);
  const std::set<SuiteKey> suites = changedSuitesIn(scopes, changed);
  Choice choice(scopes.size());
  TestIds changedIds;
  TestIds chosenIds;
  for (size_t index = 0; index < scopes.size(); ++index) {
    const Scope& scope = scopes[index];
    std::vector<NodeIndex> tests =
        changedTestsIn(scope, changed, !scope.isLeftOutByBuild && suites.contains(suiteOf(scope)));
    if (!selectors.empty())
      std::erase_if(tests, [&](NodeIndex test) { return !std::ranges::binary_search(within[index], test); });
    for (const NodeIndex test : tests)
      if (scope.nodes[test].runs()) changedIds.insert(scope.nodes[test].id);
    if (tests.empty() || (scope.isLeftOutByBuild && !isAlone)) continue;
    for (const NodeIndex test : graph::withDependents(scope, tests)) {
      if (scope.nodes[test].kind != NodeKind::Test || !scope.nodes[test].runs()) continue;
      choice.anywhere[index].push_back(test);
      chosenIds.insert(scope.nodes[test].id);
    }
  }
  choice.notes = {sentenceOnChange(changedIds, chosenIds, changed.revision), sentenceOnLeftOut(changedIds, chosenIds),
                  keepUsualContexts(scopes, choice.anywhere)};
  std::erase(choice.notes, "");
  return choice;
}

}  // namespace afv::launch
