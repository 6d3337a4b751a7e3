// `diff`: tells what a change does to the flows.
#include <string>

#include "cli/commands/command_input.hpp"
#include "cli/commands/commands.hpp"
#include "cli/output/output.hpp"
#include "features/diff/diff.hpp"
#include "render/changes/changes_json.hpp"
#include "render/changes/changes_markdown.hpp"
#include "render/changes/changes_page.hpp"
#include "render/changes/changes_text.hpp"

namespace afv::cli {
namespace {

std::string renderChanges(const CommandOptions& options, const render::ChangeReport& report, const render::View& view) {
  if (options.format == "json") return render::changesJson(report);
  if (options.format == "markdown") return render::changesMarkdown(report, view);
  if (options.format == "html") return render::changesPage(report, view);
  return render::changesText(report, view, outputTerminal(options));
}

}  // namespace

int diffCommand(const CommandOptions& options) {
  const features::DiffRequest request = features::diffRequestOf(
      options.operands,
      {{options.oldTestngVersion, options.oldBuildArguments}, {options.newTestngVersion, options.newBuildArguments}});
  const CommandInput input(options);
  const features::Diff& diff = keepUntilExit(
      input.ask("Reading both sides", [&] { return features::getDiff(input.project(), input.target(), request); }));
  render::View view = input.view(*diff.analyses.after);
  view.readSource = diff.projects.after->workspace().textSource();
  writeOrOpen(options, input.ask("Listing the changes", [&] {
    return renderChanges(options, render::reportOf(diff.comparison, request.title, options.wantsAll), view);
  }));
  if (options.format == "text" && !changes::hasChanges(diff.comparison) && !diff.comparison.notes.empty())
    printMessage(diff.comparison.notes.front());
  return 0;
}

}  // namespace afv::cli
