// Answers "which tasks, profiles and suites are there, and which of them run this step?".

#include "features/declared_runs.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <string_view>
#include <utility>

namespace afv::features {
namespace {

std::vector<DeclaredRun> runsOfSelection(const Analysis& whole, const graph::Selection& selection) {
  std::map<StepIdView, std::set<std::string_view>> modulesOfChosen;
  for (size_t index = 0; index < selection.size(); ++index)
    for (const NodeIndex node : selection[index])
      modulesOfChosen[whole.scopes[index].nodes[node].id].insert(whole.scopes[index].module);
  std::vector<DeclaredRun> runs = whole.runs;
  for (DeclaredRun& run : runs) {
    // Two modules may each have a class of one name. Only a suite reaches into another module.
    std::erase_if(run.tests, [&](StepIdView id) {
      const auto chosen = modulesOfChosen.find(id);
      return chosen == modulesOfChosen.end() || (run.suiteFiles.empty() && !chosen->second.contains(run.module));
    });
  }
  std::erase_if(runs, [](const DeclaredRun& run) { return run.tests.empty(); });
  return runs;
}

}  // namespace

Flows getDeclaredRuns(Project& project, Target target, std::vector<std::string> selectors) {
  Flows flows{.root = project.root(), .target = std::move(target), .selectors = std::move(selectors)};
  flows.whole = project.analyse(flows.target, Detail::Flows, analysis::Subject::DeclaredRuns);
  if (flows.selectors.empty() || flows.whole.scopes.empty()) return flows;
  const graph::Selection selection = selectSteps(flows.whole, flows.selectors, graph::Ambiguity::Allow);
  flows.selected = graph::narrow(flows.whole, selection);
  flows.selected->runs = runsOfSelection(flows.whole, selection);
  return flows;
}

}  // namespace afv::features
