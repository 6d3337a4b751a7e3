// `run`: starts the build commands that features/run.hpp plans, or only prints them, and shows how the steps did.
#include <fmt/core.h>

#include <algorithm>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "cli/commands/command_input.hpp"
#include "cli/commands/commands.hpp"
#include "cli/commands/shard_options.hpp"
#include "cli/output/output.hpp"
#include "cli/output/plan_json.hpp"
#include "cli/output/run_progress.hpp"
#include "cli/process/build_process.hpp"
#include "cli/process/free_port.hpp"
#include "features/check.hpp"
#include "features/command_watch.hpp"
#include "features/run.hpp"
#include "lang/psi/declarations.hpp"
#include "launch/command_line.hpp"
#include "render/terminal/flows.hpp"
#include "render/terminal/terminal_text.hpp"
#include "support/containers.hpp"
#include "support/error.hpp"
#include "support/text.hpp"

namespace afv::cli {
namespace {

const features::RunSources& askForSources(const CommandOptions& options, const CommandInput& input) {
  features::RunPlace place{.target = input.target(),
                           .suiteFile = options.suite.empty() ? "" : input.pathFromRoot(options.suite),
                           .isAlone = options.runsAlone};
  if (!options.rerunsFailed) place.selectors = options.selectors;
  if (!options.declarations.empty())
    place.target.declarations = std::make_shared<const Declarations>(psi::loadDeclarations(options.declarations));
  if (!options.shard.empty()) return askForShardSources(input, place);
  return keepUntilExit(
      input.ask("Reading the sources", [&] { return features::getRunSources(input.project(), place); }));
}

/// One use of the command, from the plan to the results.
class RunCommand {
 public:
  explicit RunCommand(const CommandOptions& options)
      : options_(options),
        input_(options),
        sources_(askForSources(options, input_)),
        debugPort_(options.debugs ? findDebugPort() : 0),
        run_(askForPlan()) {}

  int perform() const {
    printWarnings();
    if (options_.isDryRun) return printPlan();
    RunProgress progress(run_.plan, options_.eventFile, debugPort_);
    const int status = runPlan(progress);
    progress.reportEnd(status);
    return status;
  }

 private:
  bool writesJson() const { return options_.format == "json"; }
  const features::Flows& flows() const { return sources_.flows; }

  features::PreparedRun askForShard() const {
    const size_t slash = std::min(options_.shard.find('/'), options_.shard.size() - 1);
    const size_t number = positiveNumberIn(std::string_view(options_.shard).substr(0, slash));
    const size_t count = positiveNumberIn(std::string_view(options_.shard).substr(slash + 1));
    if (number == 0 || number > count || options_.shard[slash] != '/')
      throw UserError(fmt::format("--shard takes K/N with K from 1 to N, such as 2/4, and not \"{}\"", options_.shard));
    const ShardPlan plan = askForShardPlan(options_, input_, sources_, count);
    return features::planShard(input_.project(), sources_, plan, number - 1, debugPort_);
  }

  features::PreparedRun askForPlan() const {
    if (!options_.shard.empty()) return askForShard();
    std::optional<TestRunData> lastRun;
    if (options_.rerunsFailed) {
      lastRun = input_.askForLastRun(flows(), input_.reports());
      if (!lastRun->diagnostics.empty()) input_.printFindings({}, &*lastRun);
      if (lastRun->reportFiles.empty()) throw UserError("--failed found no report of an earlier run");
    }
    const features::RunChoice choice{options_.selectors, lastRun ? &*lastRun : nullptr, debugPort_,
                                     options_.changedSince};
    return input_.ask("Planning the run", [&] { return features::planRun(input_.project(), sources_, choice); });
  }

  /// Of the sources' faults, only those that concern the steps or may hide some.
  void printWarnings() const {
    input_.printFindings(features::unreadInputOf(flows().whole));
    Analysis steps = features::stepsOf(flows(), run_.plan.commands);
    std::erase_if(steps.diagnostics, features::tellsOfUnreadInput);
    // The run follows hidden dependencies, and its notes say so.
    std::erase_if(steps.diagnostics, [](const Diagnostic& it) { return it.code == "undeclared-dependency"; });
    printDiagnostics(input_.view(steps));
    for (const std::string& note : run_.plan.notes) printMessage(note);
  }

  int printPlan() const {
    std::string text;
    if (writesJson()) {
      text = planJson(run_.plan);
    } else {
      for (const launch::BuildCommand& command : run_.plan.commands) text += input_.lineOf(command.call) + '\n';
    }
    writeResult(options_, text);
    run_.machine->keepFiles();
    return 0;
  }

  launch::RunPlan planForLogs() const {
    launch::RunPlan plan = run_.plan;
    for (launch::BuildCommand& command : plan.commands)
      command.call = launch::withoutUsersValues(command.call, input_.project().settings().buildArguments);
    return plan;
  }

  void announce(const launch::BuildCommand& command) const {
    constexpr size_t longestEcho = 1000;
    size_t tests = 0;
    for (const launch::Job& job : command.jobs)
      for (const launch::Batch& batch : job.batches) tests += batch.tests.size();
    const std::string line =
        input_.lineOf(launch::withoutUsersValues(command.call, input_.project().settings().buildArguments));
    printMessage(fmt::format("running {}: {}", counted(tests, "test"), render::cutToWidth(line, longestEcho)));
    if (debugPort_ != 0) printMessage(fmt::format("the test JVM will wait for a debugger on 127.0.0.1:{}", debugPort_));
  }

  int runPlan(RunProgress& progress) const {
    int status = 0;
    bool isGreen = true;
    std::vector<TestRunData> results;
    std::vector<std::string> complaints;
    // For a shard, --reports names those of an earlier run.
    features::CommandWatch watch(flows(), run_.plan,
                                 options_.shard.empty() ? input_.reports() : features::ReportChoice());
    DebugPortWatch port(debugPort_);
    const auto showProgress = [&] {
      std::vector<launch::StepChange> changes = watch.poll();
      const bool writesEvents = !options_.eventFile.empty();
      if (writesEvents) watch.explain(changes);
      progress.report(changes);
      // A JVM also listens again when its debugger leaves, but then it does not wait.
      if (writesEvents && options_.debugs && port.hasOpened() && !watch.isInSuite())
        progress.reportWaitForDebugger(debugPort_);
    };
    for (const launch::BuildCommand& command : run_.plan.commands) {
      announce(command);
      watch.begin(command);
      const BuildExit exit = runBuild(command.call, input_.project().workspace().root(),
                                      writesJson() ? Stream::Error : Stream::Output, showProgress);
      showProgress();
      features::CommandResult result = watch.finish(exit.wasInterrupted);
      if (exit.wasInterrupted) {
        printMessage("interrupted; the build was stopped");
        return exit.status;
      }
      if (status == 0) status = exit.status;
      isGreen = isGreen && result.judgement.isGreen;
      append(complaints, std::move(result.judgement.complaints));
      results.push_back(std::move(result.run));
    }
    if (status == 0 && !isGreen) status = 1;

    std::vector<Analysis> steps;
    steps.reserve(results.size());
    for (const launch::BuildCommand& command : run_.plan.commands)
      steps.push_back(features::stepsOf(flows(), {&command, 1}));
    writeResult(options_,
                writesJson() ? finishedRunJson(planForLogs(), results, steps, status) : drawFlows(results, steps));
    for (const TestRunData& result : results)
      if (!result.reportFiles.empty()) input_.printFindings({}, &result);
    for (const std::string& complaint : complaints) printMessage(complaint);
    return status;
  }

  std::string drawFlows(const std::vector<TestRunData>& results, const std::vector<Analysis>& steps) const {
    std::string text;
    for (size_t index = 0; index < results.size(); ++index) {
      if (results[index].reportFiles.empty()) continue;
      text += '\n' + render::flowsText(input_.view(steps[index], &results[index]), outputTerminal(options_));
    }
    return text;
  }

  const CommandOptions& options_;
  CommandInput input_;
  const features::RunSources& sources_;
  uint16_t debugPort_;
  features::PreparedRun run_;
};

}  // namespace

int runCommand(const CommandOptions& options) {
  const bool choosesTests = !options.selectors.empty() || options.rerunsFailed || !options.changedSince.empty();
  if (options.rerunsFailed && !options.changedSince.empty())
    throw UserError("--failed and --changed each choose the tests, so give only one of them");
  if (options.shard.empty() && (!options.planFile.empty() || !options.tasks.empty() || options.freesOrder))
    throw UserError("--plan, --task and --free-order work only with --shard K/N");
  if (options.shard.empty() && !choosesTests)
    throw UserError("run needs a selector, such as CheckoutTest::pay, or --failed, --changed or --shard");
  if (!options.shard.empty() && (choosesTests || options.runsAlone || !options.suite.empty()))
    throw UserError(
        "--shard runs a part of the whole build, so it takes no selector, --failed, --changed, --alone or --suite");
  return RunCommand(options).perform();
}

}  // namespace afv::cli
