#include <fmt/core.h>

#include <optional>

#include "cli/browser.hpp"
#include "cli/commands.hpp"
#include "cli/output.hpp"
#include "cli/output_file.hpp"
#include "cli/progress.hpp"
#include "cli/project.hpp"
#include "cli/results_request.hpp"
#include "cli/run_command.hpp"
#include "graph/selector.hpp"
#include "render/diagram/dot.hpp"
#include "render/diagram/mermaid.hpp"
#include "render/diagram/svg.hpp"
#include "render/panel/page.hpp"
#include "render/terminal/flows.hpp"
#include "results/results.hpp"

namespace afv::cli {
namespace {

std::string renderFlows(const Options& options, const render::View& view) {
  const Progress progress("Drawing the flows");
  if (options.format == "html") return render::page(view);
  if (options.format == "svg") return render::svg(view);
  if (options.format == "mermaid") return render::mermaid(view);
  if (options.format == "dot") return render::dot(view);
  return render::flowsText(view, outputTerminal(options),
                           options.drawsAll ? render::FlowsShown::All : render::FlowsShown::AllIfFew);
}

/// Empty without `--select`.
graph::Selection selectionOf(const Options& options, const Project& project, const Analysis& analysis) {
  return options.selectors.empty() ? graph::Selection() : project.select(analysis, graph::Ambiguity::Allow);
}

void openFlows(const Options& options, const Content& content) {
  const std::string file =
      options.output.empty() ? writePrivateFile("flows." + options.format, content) : options.output;
  const std::string problem = openInBrowser(file);
  printMessage(problem.empty() ? "opened " + file : fmt::format("wrote {}, but could not open it ({})", file, problem));
}

}  // namespace

int showCommand(const Options& options) {
  Project project(options);
  const Analysis& whole = project.analyse(project.request(Detail::Flows));
  const Analysis& analysis = project.narrow(whole);
  std::optional<TestRunData> run;
  if (options.withResults || !options.reportGlobs.empty()) {
    const Progress progress("Reading the reports");
    run = results::readLastRun(resultsRequest(options, project), whole);
  }
  const render::View view = project.view(analysis, run ? &*run : nullptr);
  const bool isJson = options.format == "json";
  std::string text;
  if (options.format == "testng-xml")
    text = suiteFileOf(project, whole, selectionOf(options, project, whole));
  else if (!isJson)
    text = renderFlows(options, view);
  const Content content = isJson ? jsonOf(view, render::JsonContent::Flows) : Content{.text = text};
  if (!options.opens || !options.output.empty()) writeResult(options, content);
  if (!isJson) printDiagnostics(view);
  if (options.opens) openFlows(options, content);
  return 0;
}

}  // namespace afv::cli
