#pragma once

#include <string_view>

#include "cli/arguments/options.hpp"
#include "cli/output/output_file.hpp"
#include "render/data/json.hpp"
#include "render/view.hpp"

namespace afv::cli {

/// The look of the place that results go to: colour only on a terminal, and never with NO_COLOR.
render::Terminal outputTerminal(const CommandOptions& options);

/// Writes a command's result to `-o`, whole or not at all, or else to standard output. Throws UserError if it cannot.
void writeResult(const CommandOptions& options, const Content& content);
void writeResult(const CommandOptions& options, std::string_view text);

/// With `--open`, the result is opened in a browser, from a private file unless `-o` names one.
void writeOrOpen(const CommandOptions& options, std::string_view text);

/// JSON is written as it is made, since it grows with the run. The view must outlive the content.
Content jsonOf(const render::View& view, render::JsonContent keys);

/// Prints one line on standard error, after the program's name.
void printMessage(std::string_view message);

/// Prints the worst of the view's diagnostics, and its run's, as a compiler does, on standard error.
void printDiagnostics(const render::View& view);

}  // namespace afv::cli
