#pragma once

#include <span>
#include <string>
#include <string_view>

#include "render/view.hpp"

namespace afv::render {

/// "error", "warning" or "info".
constexpr std::string_view severityName(Severity severity) {
  if (severity == Severity::Info) return "info";
  return severity == Severity::Error ? "error" : "warning";
}

/// The diagnostics as a compiler prints them: place, message, source line with a caret, notes and fix.
std::string diagnosticsText(const View& view, std::span<const Diagnostic> diagnostics, Terminal terminal);

/// What `check` prints: all the analysis's diagnostics, and a closing count.
std::string checkText(const View& view, Terminal terminal);

/// What the other commands print beside their result: the worst few of the analysis's diagnostics, and the run's.
std::string briefDiagnosticsText(const View& view, Terminal terminal);

}  // namespace afv::render
