// Plans a run: one command for each set of tests that can share one, with notes on where a build cannot do as asked.
#include "launch/plan.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <iterator>

#include "launch/commands.hpp"
#include "launch/suite_parameters.hpp"
#include "support/containers.hpp"
#include "support/error.hpp"
#include "support/text.hpp"
#include "support/version_number.hpp"

namespace afv::launch {
namespace {

Filtering filteringOf(const TestBatch& batch) {
  if (batch.scope->framework != Framework::TestNg) return Filtering::Exact;
  if (batch.build->tool == BuildTool::Gradle)
    return batch.scope->suiteFile.empty() ? Filtering::AfterResolving : Filtering::Exact;
  return isAtLeast(batch.task->version, {3, 6}) ? Filtering::AfterDiscovery : Filtering::ByDeclaringClass;
}

Job jobOf(const TestBatch& batch, std::vector<std::string>& notes) {
  const Scope& scope = *batch.scope;
  if (batch.build->tool == BuildTool::None)
    throw UserError(fmt::format(
        "{} belongs to no build: there is no pom.xml, build.gradle or build.gradle.kts above it (`show --select ... "
        "--format testng-xml` writes a suite file that TestNG can run by itself)",
        scope.nodes[batch.selected[0]].runningClass->file));
  Job job{.batch = &batch, .filter = filterOf(batch, filteringOf(batch))};
  for (const NodeIndex index : batch.selected) job.selected.push_back(scope.nodes[index].id);
  if (batch.build->tool == BuildTool::Gradle) return job;

  // Given a list of methods, Surefire runs all set-up of their classes, whatever -DexcludedGroups says.
  if (!job.filter.excludedSetUp.empty())
    throw UserError(fmt::format(
        "the groups of {} leave out {}, but Maven would run it with any single test: have the build run the suite that "
        "`show --select ... --format testng-xml` writes",
        scope.suiteFile, job.filter.excludedSetUp.begin()->second->id.text()));
  job.parameters = parametersOf(scope, job.filter);
  for (const std::string_view listener : scope.suite.listeners)
    if (std::ranges::count(batch.task->listeners, listener) == 0) job.listeners.push_back(listener);
  if (!scope.suite.groupDependencies.empty() && job.filter.tests.size() > 1)
    notes.push_back(
        fmt::format("Maven cannot be given the <dependencies> of {}, so their order is not kept", scope.suiteFile));
  return job;
}

bool canShareCommand(const Job& a, const Job& b) {
  const TestBatch& first = *a.batch;
  const TestBatch& second = *b.batch;
  if (first.task != second.task || a.parameters != b.parameters || a.listeners != b.listeners) return false;
  return first.build->tool == BuildTool::Maven || (first.isDeclaredSuite && second.isDeclaredSuite) ||
         (first.scope->suiteFile == second.scope->suiteFile && first.scope->framework == second.scope->framework);
}

void noteDifferences(const Job& job, std::vector<std::string>& notes) {
  const TestBatch& batch = *job.batch;
  const std::string_view limit = filteringOf(batch) == Filtering::AfterDiscovery
                                     ? "Surefire runs a class's set-up only with one of its tests"
                                     : "Surefire selects an inherited test by the class that declares it";
  const auto note = [&](const std::vector<const TestNode*>& nodes, std::string_view effect, std::string_view cause) {
    if (nodes.empty()) return;
    const std::string others = nodes.size() > 1 ? " and " + counted(nodes.size() - 1, "other method") : "";
    notes.push_back(fmt::format("{}{} {}, because {}", nodes[0]->id.text(), others, effect, cause));
  };
  note(job.filter.extraTests, "will run too", limit);
  note(job.filter.lostSetUp, "will not run", limit);
  if (batch.build->tool == BuildTool::Maven)
    note(job.filter.extraSetUp, "will run too", "Maven cannot be given the suite's choice of groups");

  const bool namesSuites = !batch.task->suiteFiles.empty() || !batch.task->suiteFilesPlace.file.empty();
  if (namesSuites && batch.scope->framework == Framework::TestNg && batch.scope->suiteFile.empty() &&
      !isAtLeast(batch.task->version, {3, 6}))
    notes.push_back(fmt::format(
        "{} gets no suite's parameters or listeners, because no suite of the build that could be read runs it",
        job.selected[0].text()));
}

BuildCommand commandOf(const Job& job, const PlanningInputs& inputs, std::vector<std::string>& notes) {
  const TestBatch& batch = *job.batch;
  const bool isMaven = batch.build->tool == BuildTool::Maven;
  BuildCommand command{.call = isMaven ? mavenCall(job, inputs, notes) : gradleCall(job, inputs),
                       .module = batch.module->path,
                       .selected = job.selected,
                       .reportFolder = batch.task->reportFolder};
  std::ranges::remove_copy(inputs.buildArguments, std::back_inserter(command.call.arguments), "clean");
  for (const TestNode* test : job.filter.tests) command.tests.push_back(test->id);
  dropRepeats(command.selected, &StepId::text);
  dropRepeats(command.tests, &StepId::text);

  noteDifferences(job, notes);
  return command;
}

}  // namespace

RunPlan planRun(const Analysis& analysis, const graph::Selection& selection, const PlanningInputs& inputs) {
  const TestBatches batches(analysis, selection, inputs);
  RunPlan plan{.notes = batches.notes()};
  std::vector<Job> jobs;
  for (const TestBatch& batch : batches.all()) {
    Job job = jobOf(batch, plan.notes);
    const auto shared = std::ranges::find_if(jobs, [&](const Job& other) { return canShareCommand(other, job); });
    if (shared == jobs.end()) {
      jobs.push_back(std::move(job));
    } else {
      merge(shared->filter, job.filter);
      shared->selected.insert(shared->selected.end(), job.selected.begin(), job.selected.end());
    }
  }
  for (const Job& job : jobs) {
    const BuildCommand& command = plan.commands.emplace_back(commandOf(job, inputs, plan.notes));
    plan.tests.insert(plan.tests.end(), command.tests.begin(), command.tests.end());
  }
  dropRepeats(plan.tests, &StepId::text);
  dropRepeats(plan.notes);
  return plan;
}

}  // namespace afv::launch
