// `run`: starts the build commands that features/run.hpp plans, or only prints them, and shows how the steps did.
#include <fmt/core.h>
#include <chrono>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <thread>
#include <utility>
#include <vector>

#include "cli/commands/command_input.hpp"
#include "cli/commands/commands.hpp"
#include "cli/output/output.hpp"
#include "cli/output/plan_json.hpp"
#include "cli/process/build_process.hpp"
#include "features/check.hpp"
#include "features/run.hpp"
#include "lang/psi/declarations.hpp"
#include "render/terminal/flows.hpp"
#include "render/terminal/terminal_text.hpp"
#include "support/error.hpp"
#include "support/text.hpp"

namespace afv::cli {
namespace {

const features::Flows& askForFlowsToRun(const CommandOptions& options, const CommandInput& input) {
  const std::string suiteFile = options.suite.empty() ? "" : input.pathFromRoot(options.suite);
  features::Target target = input.target();
  if (!options.declarations.empty())
    target.declarations = std::make_shared<const Declarations>(psi::loadDeclarations(options.declarations));
  const auto getSources = [&] { return features::getRunSources(input.project(), target, {}, suiteFile); };
  return keepUntilExit(input.ask("Reading the sources", getSources)).flows;
}

features::PreparedRun askForPlan(const CommandOptions& options, const CommandInput& input,
                                 const features::Flows& flows) {
  std::optional<TestRunData> lastRun;
  if (options.rerunsFailed) {
    lastRun = input.askForLastRun(flows, input.reports());
    if (!lastRun->diagnostics.empty()) input.printFindings({}, &*lastRun);
    if (lastRun->reportFiles.empty()) throw UserError("--failed found no report of an earlier run");
  }
  const features::RunChoice choice{options.selectors, lastRun ? &*lastRun : nullptr};
  return input.ask("Planning the run", [&] { return features::planRun(input.project(), flows, choice); });
}

/// One use of the command, from the plan to the results.
class RunCommand {
 public:
  explicit RunCommand(const CommandOptions& options)
      : options_(options),
        input_(options),
        flows_(askForFlowsToRun(options, input_)),
        run_(askForPlan(options, input_, flows_)) {}

  int perform() const {
    printWarnings();
    return options_.isDryRun ? printPlan() : runPlan();
  }

 private:
  bool writesJson() const { return options_.format == "json"; }
  const std::filesystem::path& root() const { return input_.project().workspace().root(); }

  /// Of the sources' faults, only those that concern the steps or may hide some.
  void printWarnings() const {
    input_.printFindings(features::unreadInputOf(flows_.whole));
    for (const launch::BuildCommand& command : run_.plan.commands) {
      Analysis steps = features::stepsOf(flows_, command);
      std::erase_if(steps.diagnostics, features::tellsOfUnreadInput);
      printDiagnostics(input_.view(steps));
    }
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

  int runPlan() const {
    int status = 0;
    std::vector<TestRunData> results;
    for (const launch::BuildCommand& command : run_.plan.commands) {
      constexpr size_t longestEcho = 1000;
      const std::string line = input_.lineOf({command.call.folder, command.call.arguments});
      printMessage(
          fmt::format("running {}: {}", counted(command.tests.size(), "test"), render::cutToWidth(line, longestEcho)));
      const features::ReportChoice reports = features::reportsOf(command, input_.reports());
      // Files are stamped by a coarser clock, which must pass `notBefore` first.
      std::this_thread::sleep_for(std::chrono::milliseconds(20));
      const BuildExit exit = runBuild(command.call, root(), writesJson() ? Stream::Error : Stream::Output);
      if (exit.wasInterrupted) {
        printMessage("interrupted; the build was ended");
        return exit.status;
      }
      // The next command may overwrite these reports.
      results.push_back(input_.askForLastRun(flows_, reports));
      if (status == 0) status = exit.status;
    }

    const features::RunJudgement judgement = features::judgeRun(run_.plan, results);
    if (judgement.fallsShort && status == 0) status = 1;
    writeResult(options_,
                writesJson() ? finishedRunJson(run_.plan, results, flows_.whole, status) : drawFlows(results));
    for (const TestRunData& result : results)
      if (!result.reportFiles.empty()) input_.printFindings({}, &result);
    for (const std::string& complaint : judgement.complaints) printMessage(complaint);
    return status;
  }

  std::string drawFlows(const std::vector<TestRunData>& results) const {
    std::string text;
    for (size_t index = 0; index < results.size(); ++index) {
      if (results[index].reportFiles.empty()) continue;
      const Analysis steps = features::stepsOf(flows_, run_.plan.commands[index]);
      text += '\n' + render::flowsText(input_.view(steps, &results[index]), outputTerminal(options_));
    }
    return text;
  }

  const CommandOptions& options_;
  CommandInput input_;
  const features::Flows& flows_;
  features::PreparedRun run_;
};

}  // namespace

int runCommand(const CommandOptions& options) {
  if (options.selectors.empty() && !options.rerunsFailed)
    throw UserError("run needs a selector, such as CheckoutTest::pay, or --failed");
  return RunCommand(options).perform();
}

}  // namespace afv::cli
