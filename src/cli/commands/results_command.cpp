// `results`: explains the last run by root cause.
#include "cli/commands/command_input.hpp"
#include "cli/commands/commands.hpp"
#include "cli/output/output.hpp"
#include "features/check.hpp"
#include "render/data/results_markdown.hpp"
#include "render/terminal/results.hpp"

namespace afv::cli {

int resultsCommand(const CommandOptions& options) {
  const CommandInput input(options);
  const features::Flows& flows = input.askForFlows();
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
