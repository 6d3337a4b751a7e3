// Answers "which tasks, profiles and suites are there, and which of them run this step?".

#include "features/declared_runs.hpp"

#include <algorithm>
#include <map>
#include <ranges>
#include <set>
#include <span>
#include <string_view>
#include <utility>

#include "support/paths.hpp"

namespace afv::features {
namespace {

/// Cuts the runs for which `isToCut` holds down to the tests that the scopes are about, and drops those that have none.
void narrowRuns(Analysis& analysis, const auto& isToCut) {
  if (std::ranges::none_of(analysis.runs, isToCut)) return;
  std::map<StepIdView, std::set<std::string_view>> modulesOfTest;
  for (const Scope& scope : analysis.scopes)
    for (const TestNode& node : scope.nodes)
      if (node.kind == NodeKind::Test && !node.isContext) modulesOfTest[node.id].insert(scope.module);
  for (DeclaredRun& run : analysis.runs | std::views::filter(isToCut)) {
    // Two modules may each have a class of one name. Only a suite reaches into another module.
    std::erase_if(run.tests, [&](StepIdView id) {
      const auto found = modulesOfTest.find(id);
      return found == modulesOfTest.end() || (run.suiteFiles.empty() && !found->second.contains(run.module));
    });
  }
  std::erase_if(analysis.runs, [&](const DeclaredRun& run) { return run.tests.empty() && isToCut(run); });
}

/// Whether the paths hold the run's module, or one of its suite files.
bool isRunWithin(const DeclaredRun& run, std::span<const std::string> paths) {
  return std::ranges::any_of(paths, [&](const std::string& path) {
    const auto isHeld = [&](const std::string& file) { return isWithin(file, path); };
    return isHeld(run.module) || std::ranges::any_of(run.suiteFiles, isHeld);
  });
}

}  // namespace

Flows getDeclaredRuns(Project& project, Target target, std::vector<std::string> selectors) {
  Flows flows{.root = project.root(), .target = std::move(target), .selectors = std::move(selectors)};
  flows.whole = project.analyse(flows.target, Detail::Flows, analysis::Subject::DeclaredRuns);
  narrowRuns(flows.whole, [&](const DeclaredRun& run) { return !isRunWithin(run, flows.target.paths); });
  if (flows.selectors.empty() || flows.whole.scopes.empty()) return flows;
  const graph::Selection selection = selectSteps(flows.whole, flows.selectors, graph::Ambiguity::Allow);
  flows.selected = graph::narrow(flows.whole, selection);
  flows.selected->runs = flows.whole.runs;
  narrowRuns(*flows.selected, [](const DeclaredRun&) { return true; });
  return flows;
}

}  // namespace afv::features
