#include "cli/run_command.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <chrono>
#include <filesystem>
#include <thread>

#include "cli/build_process.hpp"
#include "cli/commands.hpp"
#include "cli/output.hpp"
#include "cli/progress.hpp"
#include "cli/results_request.hpp"
#include "launch/command_line.hpp"
#include "launch/host.hpp"
#include "launch/rerun.hpp"
#include "launch/suite_file.hpp"
#include "launch/verdict.hpp"
#include "render/data/run_json.hpp"
#include "render/terminal/flows.hpp"
#include "render/terminal/terminal_text.hpp"
#include "results/explain/overlay.hpp"
#include "support/error.hpp"
#include "support/hash_map.hpp"
#include "support/paths.hpp"
#include "support/text.hpp"

namespace afv::cli {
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

launch::SuiteAnalyser suiteAnalyserOf(Project& project) {
  return [&project](const std::vector<std::string>& files) {
    analysis::Request request = project.request(Detail::Flows);
    request.paths = files;
    return project.analyse(request);
  };
}

Shell shellNamed(const std::string& name) {
  if (name.empty()) return usersShell();
  if (name == "posix") return Shell::Posix;
  if (name == "powershell") return Shell::PowerShell;
  if (name == "cmd") return Shell::Cmd;
  throw UserError(fmt::format("--shell \"{}\" is none of posix, powershell and cmd", name));
}

void writePlan(JsonWriter& json, const launch::Plan& plan) {
  json.field("schemaVersion", 1);
  json.key("tests").array(plan.tests, [&](const StepId& id) { json.value(id.text()); });
  json.key("commands").array(plan.commands, [&](const launch::Command& command) {
    json.array(command.invocation.arguments, [&](const std::string& argument) { json.value(validUtf8(argument)); });
  });
  json.key("folders").array(plan.commands,
                            [&](const launch::Command& command) { json.value(validUtf8(command.invocation.folder)); });
  json.key("environments").array(plan.commands, [&](const launch::Command& command) {
    json.object([&] {
      for (const auto& [name, value] : command.invocation.environment) json.field(name, value);
    });
  });
  json.key("notes").array(plan.notes, [&](const std::string& note) { json.value(validUtf8(note)); });
}

class Run {
 public:
  explicit Run(const Options& options)
      : options_(options),
        shell_(shellNamed(options.shell)),
        project_(options),
        analysis_(project_.analyse(analysisRequest())),
        host_(project_.workspace(), suiteAnalyserOf(project_)) {}

  int perform() {
    const graph::Selection selection = select();
    if (std::ranges::any_of(selection, [](const auto& nodes) { return !nodes.empty(); }))
      plan_ = launch::planRun(analysis_, selection, host_.request(options_.buildArguments));
    else
      plan_.notes.emplace_back("nothing failed in the last run, so there is nothing to run again");
    project_.printUnread(analysis_);
    for (const launch::Command& command : plan_.commands) {
      Analysis steps = stepsOf(command);
      std::erase_if(steps.diagnostics, tellsOfUnreadInput);
      printDiagnostics(project_.view(steps));
    }
    for (const std::string& note : plan_.notes) printMessage(note);
    return options_.isDryRun ? printPlan() : runPlan();
  }

 private:
  bool writesJson() const { return options_.format == "json"; }

  /// From a folder inside a module, set-up may still lie elsewhere in it.
  analysis::Request analysisRequest() {
    analysis::Request request = project_.request(Detail::Flows);
    project_.workspace().list(request.paths);
    request.paths = {options_.suite.empty() ? project_.workspace().moduleOf(joinPath(request.paths[0], "pom.xml")).path
                                            : project_.pathFromRoot(options_.suite)};
    return request;
  }

  TestRunData readReports(const results::Request& request) {
    const Progress progress("Reading the reports");
    return results::readLastRun(request, analysis_);
  }

  graph::Selection select() {
    if (analysis_.scopes.empty()) {
      printDiagnostics(project_.view(analysis_));
      throw UserError("there are no tests to run");
    }
    const auto chosen = [this] { return project_.select(analysis_, graph::Ambiguity::Refuse); };
    if (!options_.rerunsFailed) return chosen();

    const TestRunData lastRun = readReports(resultsRequest(options_, project_));
    if (!lastRun.diagnostics.empty()) printDiagnostics(project_.view(Analysis{}, &lastRun));
    if (lastRun.reportFiles.empty()) throw UserError("--failed found no report of an earlier run");
    graph::Selection failed = launch::testsToRerun(analysis_, lastRun);
    if (options_.selectors.empty()) {
      const bool isEmpty = std::ranges::all_of(failed, [](const auto& nodes) { return nodes.empty(); });
      if (isEmpty && results::summarise(lastRun, analysis_.scopes).isRed())
        throw UserError("what failed in the last run is no test of these sources; `results` shows it");
      return failed;
    }
    const graph::Selection within = chosen();
    for (size_t index = 0; index < failed.size(); ++index)
      std::erase_if(failed[index], [&](NodeIndex node) { return !std::ranges::binary_search(within[index], node); });
    return failed;
  }

  Analysis stepsOf(const launch::Command& command) const {
    const HashSet<StepIdView> ids(command.tests.begin(), command.tests.end());
    return graph::narrow(analysis_, testsWhere(analysis_, [&](const Scope& scope, const TestNode& node) {
                           return scope.module == command.module && ids.contains(node.id);
                         }));
  }

  std::string lineOf(const launch::Invocation& invocation) {
    const std::filesystem::path folder = project_.workspace().root() / toNativePath(invocation.folder);
    return commandLine(shell_, invocation, relativePath(folder.lexically_normal(), std::filesystem::current_path()));
  }

  int printPlan() {
    std::string text;
    if (writesJson()) {
      JsonWriter json(text);
      json.object([&] { writePlan(json, plan_); });
      text += '\n';
    } else {
      for (const launch::Command& command : plan_.commands) text += lineOf(command.invocation) + '\n';
    }
    writeResult(options_, text);
    host_.keepFiles();
    return 0;
  }

  int runPlan() {
    int status = 0;
    std::vector<TestRunData> runs;
    for (const launch::Command& command : plan_.commands) {
      constexpr size_t longestEcho = 1000;
      const std::string line = lineOf({command.invocation.folder, command.invocation.arguments});
      printMessage(
          fmt::format("running {}: {}", counted(command.tests.size(), "test"), render::cutToWidth(line, longestEcho)));
      const results::Request reports = reportsOf(command);
      // Files are stamped by a coarser clock, which must pass `notBefore` first.
      std::this_thread::sleep_for(std::chrono::milliseconds(20));
      const BuildExit exit = runBuild(command.invocation, reports.root, writesJson() ? Stream::Error : Stream::Output);
      if (exit.wasInterrupted) {
        printMessage("interrupted; the build was ended");
        return exit.status;
      }
      // The next command may overwrite these reports.
      runs.push_back(readReports(reports));
      if (status == 0) status = exit.status;
    }
    printResults(runs, status);
    return status;
  }

  results::Request reportsOf(const launch::Command& command) {
    results::Request request = resultsRequest(options_, project_);
    if (request.globs.empty() && !command.reportFolder.empty()) {
      request.globs = results::defaultGlobs();
      for (const char* files : {"/TEST-*.xml", "/**/testng-results.xml"})
        request.globs.push_back(command.reportFolder + files);
    }
    request.notBefore = std::filesystem::file_time_type::clock::now();
    return request;
  }

  /// Also makes `status` a failure if a command did not run its selected tests.
  void printResults(const std::vector<TestRunData>& runs, int& status) {
    std::vector<std::string> complaints;
    for (size_t index = 0; index < runs.size(); ++index) {
      const launch::Verdict verdict = launch::judge(plan_.commands[index], runs[index]);
      if (!verdict.complaint.empty()) complaints.push_back(verdict.complaint);
      if (verdict.fallsShort && status == 0) status = 1;
    }
    std::string text;
    if (writesJson()) {
      JsonWriter json(text);
      json.object([&] {
        writePlan(json, plan_);
        json.key("runs").array(runs, [&](const TestRunData& run) { render::writeRun(json, run, analysis_); });
        json.field("exitStatus", status);
      });
      text += '\n';
    } else {
      for (size_t index = 0; index < runs.size(); ++index) {
        if (runs[index].reportFiles.empty()) continue;
        const Analysis steps = stepsOf(plan_.commands[index]);
        text += '\n' + render::flowsText(project_.view(steps, &runs[index]), outputTerminal(options_));
      }
    }
    writeResult(options_, text);
    for (const TestRunData& run : runs)
      if (!run.reportFiles.empty()) printDiagnostics(project_.view(Analysis{}, &run));
    for (const std::string& complaint : complaints) printMessage(complaint);
  }

  const Options& options_;
  Shell shell_;
  Project project_;
  const Analysis& analysis_;
  launch::Host host_;
  launch::Plan plan_;
};

}  // namespace

int runCommand(const Options& options) {
  if (options.selectors.empty() && !options.rerunsFailed)
    throw UserError("run needs a selector, such as CheckoutTest::pay, or --failed");
  return Run(options).perform();
}

std::string suiteFileOf(Project& project, const Analysis& whole, const graph::Selection& selection) {
  launch::Host host(project.workspace(), suiteAnalyserOf(project));
  const auto isOwn = [](const Scope&, const TestNode& node) { return !node.isContext; };
  return launch::suiteFileFor(whole, selection.empty() ? testsWhere(whole, isOwn) : selection, host.request());
}

}  // namespace afv::cli
