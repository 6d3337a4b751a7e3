// `show`: draws the flows in the terminal, writes them in another format, or opens them in a browser.
#include <fmt/core.h>
#include <optional>
#include <string>

#include "cli/commands/command_input.hpp"
#include "cli/commands/commands.hpp"
#include "cli/output/output.hpp"
#include "features/export.hpp"
#include "features/run.hpp"
#include "render/terminal/flows.hpp"
#include "render/terminal/history.hpp"
#include "support/error.hpp"

namespace afv::cli {
namespace {

std::string renderFlows(const CommandOptions& options, const CommandInput& input, const features::Flows& flows,
                        const render::View& view) {
  if (options.format == "testng-xml") return features::getSuiteFile(input.project(), flows);
  if (options.format != "text") return features::exportFlows(view, options.format);
  const render::Terminal terminal = outputTerminal(options);
  return render::flowsText(view, terminal, options.wantsAll ? render::FlowsShown::All : render::FlowsShown::AllIfFew) +
         (view.history ? '\n' + render::historyText(view, terminal) : "");
}

}  // namespace

int showCommand(const CommandOptions& options) {
  if (!options.historyFolders.empty() && options.format != "text" && options.format != "json" &&
      options.format != "html")
    throw UserError(fmt::format("--history needs the format text, json or html, not {}", options.format));
  const CommandInput input(options);
  const features::Flows& flows = input.askForFlows();
  std::optional<TestRunData> run;
  if (options.withResults || !options.reportGlobs.empty()) run = input.askForLastRun(flows, input.reports());
  render::View view = input.view(flows.shown(), run ? &*run : nullptr);
  view.history = input.askForHistory(flows);
  if (options.format == "json") {
    writeResult(options, jsonOf(view, render::JsonContent::Flows));
    return 0;
  }

  const std::string text = input.ask("Drawing the flows", [&] { return renderFlows(options, input, flows, view); });
  writeOrOpen(options, text);
  printDiagnostics(view);
  if (const std::string_view warning = features::exportWarningOf(text, options.format); !warning.empty())
    printMessage(fmt::format("warning: {}", warning));
  return 0;
}

}  // namespace afv::cli
