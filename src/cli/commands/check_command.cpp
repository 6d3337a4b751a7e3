// `check`: prints the faults of the sources, and fails if one is grave enough.
#include <fmt/core.h>

#include <algorithm>
#include <string>
#include <string_view>

#include "cli/commands/command_input.hpp"
#include "cli/commands/commands.hpp"
#include "cli/output/output.hpp"
#include "diagnostics/codes.hpp"
#include "diagnostics/merge.hpp"
#include "features/check.hpp"
#include "render/data/github.hpp"
#include "render/data/json.hpp"
#include "render/data/sarif.hpp"
#include "render/terminal/diagnostics.hpp"
#include "support/error.hpp"

namespace afv::cli {
namespace {

void requireCheckOptions(const CommandOptions& options) {
  for (const std::string& code : options.disabledCodes)
    if (!findDiagnosticCode(code)) throw UserError("--disable: " + describeUnknownCode(code));
  if (!options.failOn.empty() && options.failOn != "error" && options.failOn != "warning")
    throw UserError(fmt::format("--fail-on takes error or warning, not \"{}\"", options.failOn));
}

Severity failingSeverity(const CommandOptions& options, const features::ProjectSettings& settings) {
  if (options.failOn.empty()) return settings.failOn;
  return options.failOn == "warning" ? Severity::Warning : Severity::Error;
}

std::string renderFindings(const CommandOptions& options, const render::View& view) {
  const Progress progress("Listing the findings");
  if (options.format == "json") return render::json(view, render::JsonContent::Findings);
  if (options.format == "sarif") return render::sarif(view);
  if (options.format == "github") return render::github(view);
  return render::checkText(view, outputTerminal(options), {options.wantsAll, options.since});
}

}  // namespace

int checkCommand(const CommandOptions& options) {
  requireCheckOptions(options);
  const CommandInput input(options, CommandInput::SettingsProblems::AreFindings);
  endsAfterAnalysis = options.since.empty();
  Analysis checked = input.ask("Reading the sources", [&] {
    return options.since.empty()
               ? features::check(input.project(), input.target().paths, options.disabledCodes)
               : features::checkSince(input.project(), input.target().paths, options.since, options.disabledCodes);
  });
  Analysis findings{.diagnostics = std::move(checked.diagnostics)};
  keepUntilExit(std::move(checked));
  if (!options.wantsAll) foldByCause(findings.diagnostics);
  writeResult(options, renderFindings(options, input.view(findings)));
  const Severity failing = failingSeverity(options, input.project().settings());
  return std::ranges::any_of(findings.diagnostics, [&](const Diagnostic& it) { return it.severity <= failing; }) ? 1
                                                                                                                 : 0;
}

}  // namespace afv::cli
