#include "cli/commands.hpp"
#include "cli/output.hpp"
#include "cli/progress.hpp"
#include "cli/project.hpp"
#include "cli/results_request.hpp"
#include "render/data/results_markdown.hpp"
#include "render/terminal/results.hpp"

namespace afv::cli {

int resultsCommand(const Options& options) {
  Project project(options);
  const Analysis& analysis = project.analyse(project.request(Detail::Flows));
  const TestRunData run = [&] {
    const Progress progress("Reading the reports");
    return results::readLastRun(resultsRequest(options, project), analysis);
  }();
  const render::View view = project.view(analysis, &run);
  if (options.format == "json") {
    writeResult(options, jsonOf(view, render::JsonContent::Findings));
    return 0;
  }
  writeResult(options, options.format == "markdown" ? render::resultsMarkdown(view)
                                                    : render::resultsText(view, outputTerminal(options)));
  // The sources' faults are for `check` to tell, unless they may be why something is not shown.
  const Analysis withoutFaults;
  if (!run.reportFiles.empty()) project.printUnread(analysis);
  printDiagnostics(project.view(run.reportFiles.empty() ? analysis : withoutFaults, &run));
  if (run.reportFiles.empty() && options.reportGlobs.empty())
    printMessage("run the tests first, or name their reports with --reports GLOB");
  return 0;
}

}  // namespace afv::cli
