// Answers "how did the last run go?", for some flows or for all that an editor has open.
#include "features/last_run.hpp"

#include <algorithm>
#include <set>
#include <string_view>
#include <utility>

#include "results/explain/overlay.hpp"
#include "results/results.hpp"
#include "support/paths.hpp"
#include "workspace/file_kinds.hpp"

namespace afv::features {
namespace {

bool isInAny(std::string_view file, std::span<const std::string> folders) {
  return std::ranges::any_of(folders, [&](const std::string& folder) { return isWithin(file, folder); });
}

bool areAllIn(std::span<const std::string> files, std::span<const std::string> folders) {
  return std::ranges::all_of(files, [&](const std::string& file) { return isInAny(file, folders); });
}

/// Keeps the outcomes of the flows' own classes and of their context, and the failures that blocked any of them.
void keepOutcomesOf(const Flows& flows, TestRunData& run) {
  // Each is a module with a step's id, or with the name of a whole class.
  std::set<std::pair<std::string_view, std::string_view>> kept;
  for (const Scope& scope : flows.whole.scopes)
    for (const TestNode& node : scope.nodes)
      kept.emplace(scope.module, node.isContext ? node.id.text() : node.className());
  const auto isKept = [&](const TestOutcome& outcome) {
    return kept.contains({outcome.module, outcome.id.text()}) ||
           kept.contains({outcome.module, outcome.id.className()}) ||
           (outcome.isOutsideScopes && isInAny(outcome.origin->path, flows.target.paths));
  };
  for (const Outcomes* outcomes : {&run.outcomes, &run.neverStarted})
    for (const TestOutcome& outcome : *outcomes)
      for (const TestOutcome& part : outcome.byContext())
        if (!part.blockedBy.empty() && isKept(outcome)) kept.emplace(part.module, part.blockedBy.text());

  std::set<std::string_view> reports;
  for (Outcomes* outcomes :
       {&run.outcomes, &run.setupFailures, &run.flakySetUps, &run.neverStarted, &run.unmatchedFailures}) {
    std::erase_if(*outcomes, [&](const TestOutcome& outcome) { return !isKept(outcome); });
    for (const TestOutcome& outcome : *outcomes)
      for (const TestOutcome& part : outcome.byContext()) reports.insert(part.origin->path);
  }
  std::erase_if(run.reportFiles, [&](const std::string& file) { return !reports.contains(file); });
  std::erase_if(run.classes,
                [&](const ReportedClass& reported) { return !kept.contains({reported.module, reported.name}); });
  std::erase_if(run.gaps,
                [&](const RunGap& gap) { return !gap.module.empty() && !flows.whole.findModule(gap.module); });
}

}  // namespace

TestRunData getLastRun(const Flows& flows, const ReportChoice& reports) {
  TestRunData run = results::readLastRun(
      {.root = toNativePath(flows.root),
       .globs = reports.globs,
       .notBefore = reports.notBefore,
       .paths = reports.paths,
       .moreGlobs = reports.testHistory.empty() ? std::vector<std::string>() : std::vector{reports.testHistory}},
      flows.whole);
  if (reports.chosenTests.empty()) return run;
  std::erase_if(run.missing, [&](const MissingResult& missing) {
    return !std::ranges::binary_search(reports.chosenTests, missing.id.text()) ||
           results::findOutcome(run.outcomes, missing.module, missing.id);
  });
  return run;
}

std::string describeRun(const TestRunData& run, const Flows& flows) {
  return results::describe(results::summarise(run, flows.shown().scopes));
}

Flows widenToContents(Project& project, const Flows& flows) {
  // An IDE declares only what the target needs.
  if (flows.target.declarations) return flows;
  std::vector<std::string> paths = project.contents;
  for (const std::string& file : flows.target.paths)
    if (workspace::mayBeSuiteFile(file) || !isInAny(file, paths)) paths.push_back(file);
  return paths == flows.target.paths ? flows : getFlows(project, {.paths = std::move(paths)});
}

bool coversFlows(std::span<const std::string> paths, const Flows& flows) { return areAllIn(flows.target.paths, paths); }

TestRunData narrowRun(TestRunData run, std::span<const std::string> paths, const Flows& flows) {
  if (!areAllIn(paths, flows.target.paths)) keepOutcomesOf(flows, run);
  return run;
}

}  // namespace afv::features
