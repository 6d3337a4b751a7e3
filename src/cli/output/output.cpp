// Sends a command's result to standard output or a file, and its messages to standard error.
#include "cli/output/output.hpp"

#include <fmt/core.h>
#include <uv.h>

#include <optional>

#include "cli/output/console.hpp"
#include "cli/output/progress.hpp"
#include "cli/process/browser.hpp"
#include "diagnostics/merge.hpp"
#include "render/terminal/diagnostics.hpp"
#include "render/terminal/terminal_text.hpp"
#include "support/error.hpp"

namespace afv::cli {

render::Terminal outputTerminal(const CommandOptions& options) {
  return options.output.empty() ? terminalOf(Stream::Output) : render::Terminal{};
}

void writeResult(const CommandOptions& options, const Content& content) {
  if (!options.output.empty()) {
    std::vector<std::string> inputs = options.paths;
    inputs.insert(inputs.end(), options.reportGlobs.begin(), options.reportGlobs.end());
    writeOutputFile(options.output, content, inputs);
  } else if (const int error = writeContent(static_cast<int>(Stream::Output), content)) {
    throw UserError(fmt::format("cannot write to standard output: {}", uv_strerror(error)));
  }
}

void writeResult(const CommandOptions& options, std::string_view text) { writeResult(options, Content{.text = text}); }

void writeOrOpen(const CommandOptions& options, std::string_view text) {
  if (!options.opens || !options.output.empty()) writeResult(options, text);
  if (!options.opens) return;
  const std::string file =
      options.output.empty() ? writePrivateFile("flows." + options.format, {.text = text}) : options.output;
  const std::string problem = openInBrowser(file);
  printMessage(problem.empty() ? "opened " + file : fmt::format("wrote {}, but could not open it ({})", file, problem));
}

Content jsonOf(const render::View& view, render::JsonContent keys) {
  return {.writePieces = [&view, keys](const render::Sink& sink) {
    std::optional<Progress> progress(std::in_place, "Writing the JSON");
    render::writeJson(view, keys, [&](std::string_view piece) {
      // The reader of a pipe may be writing to the same terminal.
      progress.reset();
      sink(piece);
    });
  }};
}

void printMessage(std::string_view message) {
  writeAll(static_cast<int>(Stream::Error), fmt::format("autoflowview: {}\n", render::printable(message)));
}

void printDiagnostics(const render::View& view) {
  Analysis folded;
  std::ranges::copy_if(view.analysis.diagnostics, std::back_inserter(folded.diagnostics),
                       [](const Diagnostic& diagnostic) { return diagnostic.severity != Severity::Info; });
  foldByCause(folded.diagnostics);
  const render::View ofFolded{
      .analysis = folded, .run = view.run, .readSource = view.readSource, .locate = view.locate};
  std::string text = render::briefDiagnosticsText(ofFolded, terminalOf(Stream::Error));
  // On one screen, an empty line sets them apart from the result above.
  if (!text.empty() && !view.analysis.scopes.empty() && isTerminal(Stream::Output) && isTerminal(Stream::Error))
    text.insert(text.begin(), '\n');
  writeAll(static_cast<int>(Stream::Error), text);
}

}  // namespace afv::cli
