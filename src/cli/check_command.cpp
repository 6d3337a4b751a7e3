#include <fmt/core.h>

#include <algorithm>

#include "cli/commands.hpp"
#include "cli/output.hpp"
#include "cli/progress.hpp"
#include "cli/project.hpp"
#include "diagnostics/codes.hpp"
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

std::string renderFindings(const Options& options, const render::View& view) {
  const Progress progress("Listing the findings");
  if (options.format == "json") return render::json(view, render::JsonContent::Findings);
  if (options.format == "sarif") return render::sarif(view);
  if (options.format == "github") return render::github(view);
  return render::checkText(view, outputTerminal(options));
}

}  // namespace

int checkCommand(const Options& options) {
  std::ranges::for_each(options.disabledCodes, requireCode);
  Project project(options);
  analysis::Request request = project.request(Detail::Faults);
  request.checksSuitesInFolders = true;
  Analysis findings{.diagnostics = project.analyse(request).diagnostics};
  std::erase_if(findings.diagnostics, [&](const Diagnostic& diagnostic) {
    return std::ranges::find(options.disabledCodes, diagnostic.code) != options.disabledCodes.end();
  });
  writeResult(options, renderFindings(options, project.view(findings)));
  return std::ranges::count(findings.diagnostics, Severity::Error, &Diagnostic::severity) == 0 ? 0 : 1;
}

}  // namespace afv::cli
