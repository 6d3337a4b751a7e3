// Compares two states of a project: pairs their steps, and then has each kind of change looked for.

#include "changes/comparison.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "changes/links.hpp"
#include "changes/order.hpp"
#include "changes/renames.hpp"
#include "changes/run_pairs.hpp"
#include "changes/running.hpp"
#include "changes/whole_runs.hpp"
#include "diagnostics/new_findings.hpp"
#include "support/containers.hpp"
#include "support/parallel.hpp"
#include "support/text.hpp"

namespace afv::changes {
namespace {

void addRolesOnlyOf(const Step& step, bool isAdded, std::vector<SetUpChange>& found) {
  const TestNode* own = isAdded ? step.after : step.before;
  const TestNode* other = isAdded ? step.before : step.after;
  if (!own || own->isContext || step.isUnseen) return;
  for (const ConfigRole& role : own->configRoles) {
    const ConfigRole* twin = other ? other->findRole(role.kind) : nullptr;
    if (role.runs() && !(twin && twin->runs())) found.push_back({step, &role, isAdded});
  }
}

void compareSteps(Comparison& comparison) {
  for (const Step& step : comparison.pairs.steps()) {
    if (step.isAddedTest()) comparison.added.push_back(step);
    if (step.isRemovedTest()) comparison.removed.push_back(step);
    if (step.isKeptTest() && step.before->id != step.after->id) comparison.renamed.push_back(step);
    // Without a prerequisite, the attribute does nothing to a test.
    if (step.isKeptTest() && step.before->alwaysRun != step.after->alwaysRun && step.after->layer > 0)
      comparison.switchedAlwaysRun.push_back(step);
    if (step.isKeptTest() && step.before->overloads.size() != step.after->overloads.size())
      comparison.changedOverloads.push_back(step);
    for (const bool isAdded : {true, false}) addRolesOnlyOf(step, isAdded, comparison.setUp);
  }
}

void noteUnseenSteps(Comparison& comparison) {
  std::set<std::string_view> classes;
  for (const Step& step : comparison.pairs.steps())
    if (step.isUnseen) classes.insert(withoutPackage(step.latest().className()));
  if (classes.empty()) return;
  comparison.notes.push_back(
      fmt::format("Some steps of {}{} are not compared, because their source or base class cannot be read on one side.",
                  *classes.begin(),
                  classes.size() == 1 ? "" : " and " + counted(classes.size() - 1, "other class", "other classes")));
}

}  // namespace

Comparison compare(const Sides<State>& states, Runs runs) {
  const Background<std::vector<Diagnostic>> findings([&] {
    return newFindings({states.before.analysis->diagnostics, states.before.read},
                       {states.after.analysis->diagnostics, states.after.read});
  });
  Comparison comparison{.analyses = {states.before.analysis, states.after.analysis}, .pairs = StepPairs(states)};
  comparison.linksById = compareLinks(comparison.pairs, comparison.analyses);
  comparison.links = joinRenamed(comparison.pairs, states) ? compareLinks(comparison.pairs, comparison.analyses)
                                                           : comparison.linksById;
  compareSteps(comparison);
  noteUnseenSteps(comparison);

  const RunPairs runPairs(comparison.pairs, states, runs);
  compareRunning(runPairs.all(), comparison);
  compareWholeRuns(runPairs.all(), comparison);
  compareOrder(runPairs.all(), comparison);
  dropRepeats(comparison.notes);

  comparison.findings = findings.get();
  return comparison;
}

bool hasChanges(const Comparison& comparison) {
  const auto isFault = [](const Diagnostic& finding) { return finding.severity != Severity::Info; };
  return !comparison.added.empty() || !comparison.removed.empty() || !comparison.renamed.empty() ||
         !comparison.switchedAlwaysRun.empty() || !comparison.changedOverloads.empty() || !comparison.running.empty() ||
         !comparison.setUp.empty() || !comparison.links.empty() || !comparison.moves.empty() ||
         !comparison.ofRuns.empty() || std::ranges::any_of(comparison.findings, isFault);
}

}  // namespace afv::changes
