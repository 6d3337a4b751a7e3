// Chooses the tests to run after a change to their sources.
#include "launch/changed_tests.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "graph/closure.hpp"
#include "support/text.hpp"

namespace afv::launch {
namespace {

/// Each of them once, by id.
using TestIds = std::set<StepIdView>;

std::vector<NodeIndex> changedTestsIn(const Scope& scope, const ChangedClasses& changed) {
  std::vector<NodeIndex> tests;
  for (NodeIndex index = 0; index < scope.nodes.size(); ++index)
    if (scope.nodes[index].kind == NodeKind::Test && changed.classes.contains(scope.nodes[index].runningClass))
      tests.push_back(index);
  return tests;
}

std::string sentenceOnChange(const TestIds& changed, const TestIds& chosen, std::string_view revision) {
  constexpr std::string_view limit =
      "--changed does not follow production code, helper or set-up classes, suites or build files";
  const auto running =
      static_cast<size_t>(std::ranges::count_if(changed, [&](StepIdView id) { return chosen.contains(id); }));
  if (chosen.empty())
    return fmt::format("no test that runs has changed since {}, so there is nothing to run; {}", revision, limit);
  const size_t dependents = chosen.size() - running;
  return fmt::format(
      "the source or a base class of {} has changed since {}{}; {}", counted(running, "test"), revision,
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

Choice chooseChangedTests(std::span<const Scope> scopes, const ChangedClasses& changed,
                          std::span<const std::string> selectors, bool isAlone) {
  const graph::Selection within = selectInContexts(scopes, selectors);
  Choice choice(scopes.size());
  TestIds changedIds;
  TestIds chosenIds;
  for (size_t index = 0; index < scopes.size(); ++index) {
    const Scope& scope = scopes[index];
    std::vector<NodeIndex> tests = changedTestsIn(scope, changed);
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
