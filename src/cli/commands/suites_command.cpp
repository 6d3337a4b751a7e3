// `suites`: lists the tasks, profiles and suites of the build, and the tests that none of them runs.

#include "cli/commands/command_input.hpp"
#include "cli/commands/commands.hpp"
#include "cli/output/output.hpp"
#include "features/declared_runs.hpp"
#include "render/data/json.hpp"
#include "render/terminal/suites.hpp"

namespace afv::cli {

int suitesCommand(const CommandOptions& options) {
  const CommandInput input(options);
  const features::Flows& flows = keepUntilExit(input.ask("Reading the sources", [&] {
    return features::getDeclaredRuns(input.project(), input.target(), options.selectors);
  }));
  const render::View view = input.view(flows.shown());
  if (options.format == "json") {
    writeResult(options, jsonOf(view, render::JsonContent::DeclaredRuns));
    return 0;
  }
  writeResult(options, render::suitesText(view, outputTerminal(options),
                                          {.namesAll = options.wantsAll, .isOfSelection = flows.selected.has_value()}));
  printDiagnostics(view);
  return 0;
}

}  // namespace afv::cli
