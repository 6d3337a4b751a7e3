#pragma once

#include <span>
#include <string>
#include <vector>

#include "features/editor/text_edit.hpp"
#include "model/diagnostic.hpp"

namespace afv::features {

struct QuickFix {
  std::string title;
  std::vector<Diagnostic> diagnostics;  ///< Those that it mends, of the ones that were asked about.
  FileEdits edits;
  bool isPreferred = true;
};

/// The fixes that the diagnostics carry.
std::vector<QuickFix> getQuickFixes(std::span<const Diagnostic> diagnostics);

}  // namespace afv::features
