// Compares what a build reported with what it was asked to run, since a build that runs nothing still succeeds.
#include "launch/verdict.hpp"

#include <fmt/core.h>

#include <vector>

#include "results/explain/overlay.hpp"

namespace afv::launch {

Verdict judge(const BuildCommand& command, const TestRunData& run) {
  bool ranNone = true;
  std::vector<std::string_view> missing;
  for (const StepId& id : command.selected) {
    const TestOutcome* outcome = results::findOutcome(run.outcomes, command.module, id);
    if (!outcome) missing.push_back(id.text());
    if (outcome && outcome->status != Status::Skip) ranNone = false;
  }
  // A row that names no method may be that of a missing test.
  Verdict verdict{.fallsShort = ranNone || (!missing.empty() && run.unmatchedRows() == 0)};
  if (ranNone) {
    std::string_view cause = "its reports have no result for them (the build's own filters may exclude them)";
    if (missing.empty()) cause = "all were blocked or skipped";
    if (run.reportFiles.empty()) cause = "it wrote no report (if it keeps them elsewhere, name them with --reports)";
    verdict.complaint = fmt::format("the build ran none of the selected tests: {}", cause);
  } else if (!missing.empty()) {
    verdict.complaint = fmt::format(
        "the reports have no result for {} of the selected tests, such as {} (the build's own filters may exclude "
        "them)",
        missing.size(), missing[0]);
  }
  return verdict;
}

}  // namespace afv::launch
