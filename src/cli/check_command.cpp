#include <algorithm>

#include "cli/commands.hpp"
#include "cli/output.hpp"
#include "cli/project.hpp"
#include "render/diagnostics.hpp"
#include "render/github.hpp"
#include "render/json.hpp"

namespace afv::cli {
namespace {

std::string renderFindings(const Options& options, const render::View& view) {
  if (options.format == "json") return render::json(view, render::JsonContent::Findings);
  if (options.format == "github") return render::github(view);
  return render::checkText(view, outputTerminal(options));
}

}  // namespace

int checkCommand(const Options& options) {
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
