// Answers "how do I run these steps?".
#include "features/run.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include "features/check.hpp"
#include "features/diff/changed_sources.hpp"
#include "features/explained_error.hpp"
#include "launch/changed_tests.hpp"
#include "launch/orders/suite_file.hpp"
#include "launch/rerun.hpp"
#include "support/containers.hpp"

namespace afv::features {
namespace {

/// The tests for which `isChosen(scope, node)` holds.
graph::Selection testsWhere(const Analysis& analysis, const auto& isChosen) {
  graph::Selection selection;
  for (const Scope& scope : analysis.scopes) {
    std::vector<NodeIndex>& nodes = selection.emplace_back();
    for (NodeIndex index = 0; index < scope.nodes.size(); ++index)
      if (scope.nodes[index].kind == NodeKind::Test && isChosen(scope, scope.nodes[index])) nodes.push_back(index);
  }
  return selection;
}

launch::Choice chooseAsAsked(Project& project, const RunSources& sources, const RunChoice& asked) {
  const std::vector<Scope>& scopes = sources.ofRuns.scopes;
  if (asked.failedIn) return launch::chooseFailedTests(sources.flows.whole, scopes, *asked.failedIn, asked.selectors);
  if (asked.changedSince.empty()) return launch::chooseTests(scopes, asked.selectors);
  const launch::ChangedSources changed = changedSources(project, asked.changedSince, scopes);
  return launch::chooseChangedTests(scopes, changed, asked.selectors, sources.place.isAlone);
}

launch::Choice testsToRun(Project& project, const RunSources& sources, const RunChoice& asked) {
  const std::vector<Scope>& scopes = sources.ofRuns.scopes;
  try {
    launch::Choice choice = chooseAsAsked(project, sources, asked);
    if (sources.place.suiteFile.empty()) return choice;
    // The task's other suites are not asked for.
    for (size_t index = 0; index < scopes.size(); ++index)
      append(choice.pinned[index], std::exchange(choice.anywhere[index], {}));
    return choice;
  } catch (const UserError& error) {
    throw ExplainedError(error.what(), unreadInputOf(sources.flows.whole));
  }
}

}  // namespace

launch::PlanningInputs planningInputsOf(Project& project, const RunSources& sources, launch::LocalMachine& machine,
                                        uint16_t debugPort) {
  launch::PlanningInputs inputs = machine.inputs(project.workspace());
  inputs.buildArguments = project.settings().buildArguments;
  inputs.namedSuite = sources.place.suiteFile;
  inputs.wantsAlone = sources.place.isAlone;
  inputs.debugPort = debugPort;
  return inputs;
}

PreparedRun planRun(Project& project, const RunSources& sources, const RunChoice& choice) {
  PreparedRun run{.machine = std::make_unique<launch::LocalMachine>()};
  run.plan = launch::planRun(sources.ofRuns, testsToRun(project, sources, choice),
                             planningInputsOf(project, sources, *run.machine, choice.debugPort));
  return run;
}

std::string getSuiteFile(Project& project, const Flows& flows) {
  const auto isOwn = [](const Scope&, const TestNode& node) { return !node.isContext; };
  const graph::Selection shown = flows.selectors.empty()
                                     ? testsWhere(flows.whole, isOwn)
                                     : selectSteps(flows.whole, flows.selectors, graph::Ambiguity::Allow);
  std::set<std::pair<std::string_view, StepIdView>> wanted;
  Target modules{.paths = {}, .declarations = flows.target.declarations};
  bool namesSuite = false;
  for (size_t index = 0; index < shown.size(); ++index) {
    const Scope& scope = flows.whole.scopes[index];
    for (const NodeIndex node : shown[index])
      wanted.emplace(scope.nodes[node].runningClass->file, scope.nodes[node].id);
    if (!shown[index].empty()) modules.paths.push_back(scope.module);
    namesSuite = namesSuite || (!shown[index].empty() && !scope.suiteFile.empty());
  }
  if (namesSuite || modules.paths.empty()) return launch::suiteFileFor(flows.whole, shown);

  // The set-up around the tests may lie anywhere in their modules.
  if (flows.target.paths == Target().paths) modules.paths = flows.target.paths;
  dropRepeats(modules.paths);
  if (modules.paths == flows.target.paths) modules.declarations = flows.whole.declarations;
  const Analysis ofRuns = sourcesOfModules(project, std::move(modules)).ofRuns;
  graph::Selection selection = testsWhere(
      ofRuns, [&](const Scope&, const TestNode& node) { return wanted.contains({node.runningClass->file, node.id}); });
  launch::keepUsualContexts(ofRuns.scopes, selection);
  return launch::suiteFileFor(ofRuns, selection);
}

Analysis stepsOf(const Flows& flows, std::span<const launch::BuildCommand> commands) {
  std::set<std::pair<std::string_view, StepIdView>> tests;
  for (const launch::BuildCommand& command : commands)
    for (const launch::Job& job : command.jobs)
      for (const launch::Batch& batch : job.batches)
        for (const NodeIndex index : batch.tests)
          tests.emplace(batch.scope->nodes[index].runningClass->file, batch.scope->nodes[index].id);
  const auto isRun = [&](const Scope&, const TestNode& node) {
    return tests.contains({node.runningClass->file, node.id});
  };
  return graph::narrow(flows.whole, testsWhere(flows.whole, isRun));
}

}  // namespace afv::features
