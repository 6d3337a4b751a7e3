// `results`: explains the last run by root cause, or ranks the tests by many runs.
#include "cli/commands/command_input.hpp"
#include "cli/commands/commands.hpp"
#include "cli/output/output.hpp"
#include "features/check.hpp"
#include "render/data/history_markdown.hpp"
#include "render/data/results_markdown.hpp"
#include "render/terminal/history.hpp"
#include "render/terminal/results.hpp"
#include "support/error.hpp"

namespace afv::cli {
namespace {

void writeHistory(const CommandOptions& options, const CommandInput& input, const features::Flows& flows) {
  render::View view = input.view(flows.whole);
  view.history = input.askForHistory(flows);
  if (options.format == "json") {
    writeResult(options, jsonOf(view, render::JsonContent::Findings));
    return;
  }
  writeResult(options, options.format == "markdown" ? render::historyMarkdown(view)
                                                    : render::historyText(view, outputTerminal(options)));
  input.printFindings(features::unreadInputOf(flows.whole));
}

}  // namespace

int resultsCommand(const CommandOptions& options) {
  if (!options.historyFolders.empty() && !options.reportGlobs.empty())
    throw UserError("--reports names one run and --history several; give only one of them");
  const CommandInput input(options);
  const features::Flows& flows = input.askForFlows();
  if (!options.historyFolders.empty()) {
    writeHistory(options, input, flows);
    return 0;
  }
  const TestRunData run = input.askForLastRun(flows, input.reports());
  const render::View view = input.view(flows.whole, &run);
  if (options.format == "json") {
    writeResult(options, jsonOf(view, render::JsonContent::Findings));
    return 0;
  }
  writeResult(options, options.format == "markdown" ? render::resultsMarkdown(view)
                                                    : render::resultsText(view, outputTerminal(options)));

  // The sources' faults are for `check` to tell, unless they may be why something is not shown.
  if (run.reportFiles.empty()) {
    printDiagnostics(view);
    if (options.reportGlobs.empty()) printMessage("run the tests first, or name their reports with --reports GLOB");
  } else {
    input.printFindings(features::unreadInputOf(flows.whole));
    input.printFindings({}, &run);
  }
  return 0;
}

}  // namespace afv::cli
