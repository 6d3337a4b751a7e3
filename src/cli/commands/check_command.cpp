// `check`: prints the faults of the sources, and fails if one is an error.
#include <fmt/core.h>
#include <algorithm>
#include <string>
#include <string_view>
#include <vector>

#include "cli/commands/command_input.hpp"
#include "cli/commands/commands.hpp"
#include "cli/output/output.hpp"
#include "diagnostics/codes.hpp"
#include "features/check.hpp"
#include "render/data/github.hpp"
#include "render/data/json.hpp"
#include "render/data/sarif.hpp"
#include "render/terminal/diagnostics.hpp"
#include "support/error.hpp"
#include "support/nearest_name.hpp"

namespace afv::cli {
namespace {

void requireCode(std::string_view code) {
  if (findDiagnosticCode(code)) return;
  std::vector<std::string_view> codes(diagnosticCodes.size());
  std::ranges::transform(diagnosticCodes, codes.begin(), &DiagnosticCode::code);
  const std::string_view nearest = nearestName(code, codes);
  throw UserError(
      fmt::format("--disable: there is no code \"{}\"; {}", code,
                  nearest.empty() ? "each finding ends in its code" : fmt::format("did you mean {}?", nearest)));
}

std::string renderFindings(const CommandOptions& options, const render::View& view) {
  const Progress progress("Listing the findings");
  if (options.format == "json") return render::json(view, render::JsonContent::Findings);
  if (options.format == "sarif") return render::sarif(view);
  if (options.format == "github") return render::github(view);
  return render::checkText(view, outputTerminal(options));
}

}  // namespace

int checkCommand(const CommandOptions& options) {
  std::ranges::for_each(options.disabledCodes, requireCode);
  const CommandInput input(options);
  const Analysis& checked = keepUntilExit(input.ask("Reading the sources", [&] {
    return features::check(input.project(), input.target().paths, options.disabledCodes);
  }));
  const Analysis findings{.diagnostics = checked.diagnostics};
  writeResult(options, renderFindings(options, input.view(findings)));
  return features::hasErrors(findings.diagnostics) ? 1 : 0;
}

}  // namespace afv::cli
