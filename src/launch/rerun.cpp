// Chooses the tests to run again after a run that failed.
#include "launch/rerun.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <set>
#include <utility>

#include "results/explain/overlay.hpp"
#include "support/containers.hpp"
#include "support/error.hpp"
#include "support/text.hpp"

namespace afv::launch {
namespace {

/// A test in one of the scopes.
struct Place {
  size_t scope = 0;
  NodeIndex node = 0;
  bool isSelected = false;
};

/// Whether it is known that the context is this scope's.
bool isScopeOf(const Scope& scope, const RunContext& context) {
  if (scope.isLeftOutByBuild || (scope.task != context.task && !scope.task.empty() && !context.task.empty()))
    return false;
  return scope.suiteFile.empty() || context.testName.empty() ? !context.task.empty() : scope.name == context.testName;
}

/// Another context would run the test with other values, and its pass would say nothing about this failure.
void refuseUnknownContext(const TestOutcome& failure) {
  const RunContext& context = failure.context();
  if (!context.profile.empty())
    throw UserError(fmt::format("{0} failed under the profile {1}; to run it there again, add -- -P{1}",
                                failure.id.text(), context.profile));
  if (!context.testName.empty())
    throw UserError(
        fmt::format("{} failed in the <test> \"{}\", which the build does not run with these arguments; add the build "
                    "arguments of that run after --, or name its suite file with --suite",
                    failure.id.text(), context.testName));
}

class FailedTests {
 public:
  FailedTests(std::span<const Scope> scopes, std::span<const std::string> selectors)
      : scopes_(scopes), choice_(scopes.size()), withoutContext_(scopes.size()) {
    const graph::Selection within = selectInContexts(scopes, selectors);
    for (size_t index = 0; index < scopes.size(); ++index) {
      for (NodeIndex node = 0; node < scopes[index].nodes.size(); ++node) {
        const TestNode& test = scopes[index].nodes[node];
        if (test.kind != NodeKind::Test || !test.runs()) continue;
        const Place place{index, node, selectors.empty() || std::ranges::binary_search(within[index], node)};
        places_[{scopes[index].module, test.id.text()}].push_back(place);
        places_[{scopes[index].module, test.className()}].push_back(place);
      }
    }
  }

  /// `name` is the failure's id, or the name of its class.
  void add(const TestOutcome& failure, std::string_view name) {
    const std::vector<Place>& places = places_[{failure.module, name}];
    if (std::ranges::none_of(places, &Place::isSelected)) return;
    const RunContext& context = failure.context();
    const auto isOfContext = [&](const Place& place) { return isScopeOf(scopes_[place.scope], context); };
    const bool knowsContext = std::ranges::any_of(places, isOfContext);
    if (!knowsContext) refuseUnknownContext(failure);
    graph::Selection& chosen = context.testName.empty() ? choice_.anywhere : choice_.pinned;
    for (const Place& place : places)
      if (place.isSelected && (!knowsContext || isOfContext(place)))
        (knowsContext ? chosen : withoutContext_)[place.scope].push_back(place.node);
  }

  Choice take() {
    keepUsualContexts(scopes_, withoutContext_);
    for (size_t index = 0; index < scopes_.size(); ++index)
      append(choice_.anywhere[index], std::move(withoutContext_[index]));
    return std::move(choice_);
  }

 private:
  std::span<const Scope> scopes_;
  std::map<std::pair<std::string_view, std::string_view>, std::vector<Place>> places_;  ///< By module and name.
  Choice choice_;
  graph::Selection withoutContext_;
};

Choice failedTestsOf(std::span<const Scope> scopes, const TestRunData& run, std::span<const std::string> selectors) {
  FailedTests failed(scopes, selectors);
  std::set<std::pair<StepIdView, const RunContext*>> blockers;
  for (const Outcomes* outcomes : {&run.outcomes, &run.neverStarted}) {
    for (const TestOutcome& whole : *outcomes) {
      for (const TestOutcome& outcome : whole.byContext()) {
        const results::StepState state = results::stateOf(&outcome);
        if (state != results::StepState::Failed && state != results::StepState::Blocked) continue;
        failed.add(outcome, outcome.id.text());
        blockers.emplace(outcome.blockedBy, &outcome.context());
      }
    }
  }
  // A failure that names no test can be run again only with its class.
  for (const Outcomes* failures : {&run.setupFailures, &run.unmatchedFailures})
    for (const TestOutcome& whole : *failures)
      for (const TestOutcome& failure : whole.byContext())
        if (!blockers.contains({failure.id, &failure.context()})) failed.add(failure, failure.id.className());
  return failed.take();
}

}  // namespace

Choice chooseFailedTests(const Analysis& sources, std::span<const Scope> scopes, const TestRunData& run,
                         std::span<const std::string> selectors) {
  Choice choice = failedTestsOf(scopes, run, selectors);
  if (!choice.isEmpty()) return choice;
  const results::RunSummary summary = results::summarise(run, sources.scopes);
  if (summary.isRed() && selectors.empty())
    throw UserError("what failed in the last run is not a test in these sources; `results` shows it");
  if (!summary.whyIncomplete.empty() || (!summary.isRed() && !summary.isGreen()))
    throw UserError(fmt::format("there is no failure to run again, but the last run is incomplete. {}",
                                join(summary.whyIncomplete, " ")));
  choice.notes.emplace_back(selectors.empty() ? "nothing failed in the last run, so there is nothing to run again"
                                              : "nothing failed among these tests, so there is nothing to run again");
  return choice;
}

}  // namespace afv::launch
