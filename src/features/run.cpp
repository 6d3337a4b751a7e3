// Answers "how do I run these steps?" before a run, and "did they run?" after it.
#include "features/run.hpp"

#include <algorithm>
#include <filesystem>
#include <system_error>
#include <utility>

#include "features/explained_error.hpp"
#include "launch/rerun.hpp"
#include "launch/suite_file.hpp"
#include "launch/verdict.hpp"
#include "results/explain/overlay.hpp"
#include "results/results.hpp"
#include "support/hash_map.hpp"
#include "support/paths.hpp"
#include "workspace/file_kinds.hpp"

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

bool selectsNothing(const graph::Selection& selection) {
  return std::ranges::all_of(selection, [](const auto& nodes) { return nodes.empty(); });
}

graph::Selection testsToRun(const Analysis& analysis, const RunChoice& choice) {
  if (!choice.failedIn) return selectSteps(analysis, choice.selectors, graph::Ambiguity::Refuse);
  graph::Selection failed = launch::testsToRerun(analysis, *choice.failedIn);
  if (choice.selectors.empty()) {
    if (selectsNothing(failed) && results::summarise(*choice.failedIn, analysis.scopes).isRed())
      throw UserError("what failed in the last run is no test of these sources; `results` shows it");
    return failed;
  }
  const graph::Selection within = selectSteps(analysis, choice.selectors, graph::Ambiguity::Refuse);
  for (size_t index = 0; index < failed.size(); ++index)
    std::erase_if(failed[index], [&](NodeIndex node) { return !std::ranges::binary_search(within[index], node); });
  return failed;
}

launch::SuiteAnalyser suiteAnalyserOf(Project& project, const Flows& flows) {
  return [&project, declarations = flows.target.declarations](const std::vector<std::string>& suiteFiles) {
    return project.analyse({.paths = suiteFiles, .declarations = declarations}, Detail::Flows);
  };
}

}  // namespace

RunSources getRunSources(Project& project, Target target, std::string module, std::string suiteFile) {
  project.workspace().list(target.paths);
  const std::string& first = target.paths.front();
  std::error_code ignored;
  if (suiteFile.empty() && workspace::mayBeSuiteFile(first) &&
      !std::filesystem::is_directory(toNativePath(project.pathOf(first)), ignored))
    suiteFile = first;
  // A module is found from a file, and the path may be the module's own folder.
  if (module.empty()) module = project.workspace().moduleOf(joinPath(first, "pom.xml")).path;
  target.paths = {suiteFile.empty() ? module : suiteFile};

  Flows flows = getFlows(project, std::move(target));
  if (flows.whole.scopes.empty()) throw ExplainedError("there are no tests to run", flows.whole.diagnostics);
  return {std::move(module), std::move(suiteFile), std::move(flows)};
}

PreparedRun planRun(Project& project, const Flows& flows, const RunChoice& choice) {
  const graph::Selection selection = testsToRun(flows.whole, choice);
  PreparedRun run{.machine =
                      std::make_unique<launch::LocalMachine>(project.workspace(), suiteAnalyserOf(project, flows))};
  if (choice.failedIn && selectsNothing(selection))
    run.plan.notes.emplace_back("nothing failed in the last run, so there is nothing to run again");
  else
    run.plan = launch::planRun(flows.whole, selection, run.machine->inputs(project.settings().buildArguments));
  return run;
}

std::string getSuiteFile(Project& project, const Flows& flows) {
  const auto isOwn = [](const Scope&, const TestNode& node) { return !node.isContext; };
  const graph::Selection selection = flows.selectors.empty()
                                         ? testsWhere(flows.whole, isOwn)
                                         : selectSteps(flows.whole, flows.selectors, graph::Ambiguity::Allow);
  launch::LocalMachine machine(project.workspace(), suiteAnalyserOf(project, flows));
  return launch::suiteFileFor(flows.whole, selection, machine.inputs(project.settings().buildArguments));
}

Analysis stepsOf(const Flows& flows, const launch::BuildCommand& command) {
  const HashSet<StepIdView> ids(command.tests.begin(), command.tests.end());
  const auto isRun = [&](const Scope& scope, const TestNode& node) {
    return scope.module == command.module && ids.contains(node.id);
  };
  return graph::narrow(flows.whole, testsWhere(flows.whole, isRun));
}

ReportChoice reportsOf(const launch::BuildCommand& command, ReportChoice reports) {
  if (reports.globs.empty() && !command.reportFolder.empty()) {
    reports.globs = results::defaultGlobs();
    for (const char* files : {"/TEST-*.xml", "/**/testng-results.xml"})
      reports.globs.push_back(command.reportFolder + files);
  }
  reports.notBefore = std::filesystem::file_time_type::clock::now();
  return reports;
}

RunJudgement judgeRun(const launch::RunPlan& plan, std::span<const TestRunData> runs) {
  RunJudgement judgement;
  for (size_t index = 0; index < runs.size(); ++index) {
    launch::Verdict verdict = launch::judge(plan.commands[index], runs[index]);
    if (verdict.fallsShort) judgement.fallsShort = true;
    if (!verdict.complaint.empty()) judgement.complaints.push_back(std::move(verdict.complaint));
  }
  return judgement;
}

}  // namespace afv::features
