#pragma once

#include <span>
#include <string>
#include <vector>

#include "model/diagnostic.hpp"

namespace afv::features {

/// Writes the diagnostic's replacement over its span.
struct QuickFix {
  std::string title;
  Diagnostic diagnostic;
};

/// A fix for each of a file's diagnostics that has a replacement and touches the lines of `selected`.
std::vector<QuickFix> getQuickFixes(std::span<const Diagnostic> diagnostics, const Span& selected);

}  // namespace afv::features
