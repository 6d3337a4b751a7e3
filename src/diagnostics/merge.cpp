// Brings the findings of all scopes into one sorted list without repeats.

#include "diagnostics/merge.hpp"

#include <algorithm>
#include <iterator>
#include <tuple>

namespace afv {

void mergeDiagnostics(std::vector<Diagnostic>& diagnostics) {
  const auto identity = [](const Diagnostic& it) { return std::tie(it.file, it.span, it.code, it.message); };
  std::ranges::stable_sort(diagnostics, {},
                           [&](const Diagnostic& it) { return std::tuple_cat(identity(it), std::tie(it.severity)); });
  std::vector<Diagnostic> merged;
  for (Diagnostic& diagnostic : diagnostics) {
    if (merged.empty() || identity(merged.back()) != identity(diagnostic)) {
      merged.push_back(std::move(diagnostic));
    } else if (merged.back().severity == diagnostic.severity) {
      std::ranges::move(diagnostic.tests, std::back_inserter(merged.back().tests));
    }
  }
  for (Diagnostic& diagnostic : merged) {
    std::ranges::sort(diagnostic.tests);
    diagnostic.tests.erase(std::ranges::unique(diagnostic.tests).begin(), diagnostic.tests.end());
  }
  diagnostics = std::move(merged);
}

}  // namespace afv
