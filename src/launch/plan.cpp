// Puts the jobs of a run into as few commands as possible.
#include "launch/plan.hpp"

#include <fmt/core.h>

#include <map>
#include <tuple>
#include <utility>

#include "launch/hidden_prerequisites.hpp"
#include "launch/orders/build_call.hpp"
#include "launch/orders/task_orders.hpp"
#include "support/containers.hpp"
#include "support/text.hpp"

namespace afv::launch {
namespace {

/// Jobs of one task never share a command, since a build runs a task once.
std::vector<BuildCommand> groupIntoCommands(std::vector<Job> jobs) {
  std::vector<BuildCommand> commands;
  std::map<std::tuple<std::string_view, std::string_view, Framework, Basis>, size_t> places;
  for (Job& job : jobs) {
    const TestTask& task = *job.task;
    const std::string_view phase = task.kind == TestTask::Kind::Gradle ? std::string_view() : task.command.at(1);
    const auto [entry, isNew] =
        places.try_emplace({task.commandFolder, phase, job.framework, job.basis}, commands.size());
    if (isNew) commands.emplace_back();
    commands[entry->second].jobs.push_back(std::move(job));
  }
  return commands;
}

std::string sentenceOnRunningAlone(const Job& job, bool wasAskedFor) {
  const Batch& batch = job.batches.front();
  const TestNode& first = batch.scope->nodes[batch.selected.front()];
  const std::string_view effect =
      job.framework == Framework::TestNg
          ? " with its prerequisites and their own classes' set-up, and gets nothing from a suite or another class"
          : " without the build's filters";
  if (wasAskedFor) return fmt::format("{} runs alone,{}", first.id.text(), effect);
  const std::string_view why = first.whyLeftOut == LeftOutReason::None
                                   ? "`suites` shows the profiles and suite files that do"
                                   : describe(first.whyLeftOut);
  return fmt::format("no task of the build runs {} ({}), so it runs alone,{}", first.id.text(), why, effect);
}

}  // namespace

RunPlan planRun(const Analysis& analysis, const Choice& choice, const PlanningInputs& inputs) {
  RunPlan plan = planJobs(jobsOf(analysis, choice, inputs.wantsAlone), inputs);
  plan.notes.insert(plan.notes.begin(), choice.notes.begin(), choice.notes.end());
  return plan;
}

RunPlan planJobs(std::vector<Job> jobs, const PlanningInputs& inputs) {
  RunPlan plan{.commands = groupIntoCommands(std::move(jobs))};
  plan.eventFile = inputs.store("events", "");
  OrderWriter writer(inputs, plan.eventFile);
  for (BuildCommand& command : plan.commands) {
    std::vector<TaskOrders> orders;
    for (const Job& job : command.jobs) {
      orders.push_back(writer.ordersFor(job));
      for (const Batch& batch : job.batches)
        for (const NodeIndex index : batch.tests) plan.tests.push_back(batch.scope->nodes[index].id);
    }
    append(plan.notes, notesOnHiddenPrerequisites(command.jobs));
    const Job& first = command.jobs.front();
    if (first.basis == Basis::Alone) plan.notes.push_back(sentenceOnRunningAlone(first, inputs.wantsAlone));
    if (first.basis == Basis::NamedSuite)
      plan.notes.push_back(fmt::format("no task of the build runs {}, so `{}` runs it instead of its own tests",
                                       inputs.namedSuite, join(first.task->command, " ")));
    command.call = first.task->kind == TestTask::Kind::Gradle ? gradleCall(orders, inputs, plan.eventFile)
                                                              : mavenCall(orders, inputs, plan.eventFile, plan.notes);
  }
  dropRepeats(plan.tests, &StepId::text);
  dropRepeats(plan.notes);
  return plan;
}

}  // namespace afv::launch
