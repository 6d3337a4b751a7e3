// Words what concerns a task, profile or suite file as a whole: that it comes or goes, or runs in parallel.

#include "changes/whole_runs.hpp"

#include <fmt/core.h>

#include <map>
#include <set>
#include <string>

#include "support/containers.hpp"
#include "support/text.hpp"

namespace afv::changes {
namespace {

using SideOfRun = const Run* Sides<const Run*>::*;

/// The modules of a build share their profiles and tasks, so the title leaves the module out.
std::string titleOf(const Run& run) {
  const DeclaredRun& declared = *run.declared;
  if (!run.task) return "The suite file " + declared.suiteFiles.front();
  return declared.profile.empty() ? "The task " + declared.task : "The profile " + declared.profile;
}

/// By their titles, the tests of the runs that only one side has.
std::map<std::string, std::set<StepIdView>> runsOnlyOf(std::span<const RunPair> runs, SideOfRun own, SideOfRun other) {
  std::map<std::string, std::set<StepIdView>> tests;
  for (const RunPair& pair : runs) {
    if (pair.*other) continue;
    const Run& run = *(pair.*own);
    if (run.steps.empty() || !pair.whyUnknown.empty()) continue;
    tests[titleOf(run)].insert(run.declared->tests.begin(), run.declared->tests.end());
  }
  return tests;
}

std::string mannerOf(const Scope& scope) {
  return scope.parallel.empty() ? "one test after another" : fmt::format("{} in parallel", scope.parallel);
}

}  // namespace

void compareWholeRuns(std::span<const RunPair> runs, Comparison& comparison) {
  for (const auto& [title, tests] : runsOnlyOf(runs, &RunPair::before, &RunPair::after))
    comparison.ofRuns.push_back(fmt::format("{} no longer runs its {}.", title, counted(tests.size(), "test")));
  for (const auto& [title, tests] : runsOnlyOf(runs, &RunPair::after, &RunPair::before))
    comparison.ofRuns.push_back(fmt::format("{} now runs {}.", title, counted(tests.size(), "test")));
  for (const RunPair& pair : runs) {
    for (const auto& [before, after] : pair.contexts) {
      const Sides<const Scope*> scope{before->scope, after->scope};
      if (scope.before->parallel != scope.after->parallel)
        comparison.ofRuns.push_back(fmt::format(
            "{} now runs {}, and no longer {}.",
            scope.after->suiteFile.empty() ? titleOf(*pair.after) : "The suite file " + scope.after->suiteFile,
            mannerOf(*scope.after), mannerOf(*scope.before)));
    }
  }
  dropRepeats(comparison.ofRuns);
}

}  // namespace afv::changes
