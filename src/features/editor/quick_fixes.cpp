// Offers the fixes that diagnostics carry, each once.
#include "features/editor/quick_fixes.hpp"

#include <cctype>
#include <set>
#include <utility>

namespace afv::features {

std::vector<QuickFix> getQuickFixes(std::span<const Diagnostic> diagnostics) {
  std::vector<QuickFix> fixes;
  std::set<FileEdits> offered;
  const auto offer = [&](const Diagnostic& diagnostic, const Fix& fix) {
    QuickFix quick{fix.title, {diagnostic}};
    quick.title[0] = static_cast<char>(std::toupper(quick.title[0]));
    for (const SourceEdit& edit : fix.edits) quick.edits[diagnostic.file][edit.span] += edit.text;
    if (offered.insert(quick.edits).second) fixes.push_back(std::move(quick));
  };
  for (const Diagnostic& it : diagnostics) {
    if (!it.replacement.empty()) offer(it, {"change to " + it.replacement, {{it.span, it.replacement}}});
    if (!it.fix.edits.empty()) offer(it, it.fix);
  }
  return fixes;
}

}  // namespace afv::features
