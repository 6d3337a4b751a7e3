// Offers the replacements that diagnostics carry, each once.
#include "features/editor/quick_fixes.hpp"

#include <fmt/core.h>
#include <set>
#include <string_view>
#include <utility>

namespace afv::features {

std::vector<QuickFix> getQuickFixes(std::span<const Diagnostic> diagnostics, const Span& selected) {
  std::vector<QuickFix> fixes;
  std::set<std::pair<Span, std::string_view>> offered;
  for (const Diagnostic& it : diagnostics) {
    const bool isOnLines = it.span.line <= selected.endLine && selected.line <= it.span.endLine;
    if (isOnLines && !it.replacement.empty() && offered.emplace(it.span, it.replacement).second)
      fixes.push_back({fmt::format("Change to {}", it.replacement), it});
  }
  return fixes;
}

}  // namespace afv::features
