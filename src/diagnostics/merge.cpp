// Brings the findings of all scopes into one sorted list without repeats, and those of one cause into one finding.

#include "diagnostics/merge.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <iterator>
#include <map>
#include <tuple>

#include "support/containers.hpp"
#include "support/text.hpp"

namespace afv {
namespace {

void sortTests(Diagnostic& diagnostic) {
  std::ranges::sort(diagnostic.tests);
  diagnostic.tests.erase(std::ranges::unique(diagnostic.tests).begin(), diagnostic.tests.end());
}

}  // namespace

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
  std::ranges::for_each(merged, sortTests);
  diagnostics = std::move(merged);
}

void foldByCause(std::vector<Diagnostic>& diagnostics) {
  constexpr size_t mostPlaces = 4;
  std::map<std::tuple<std::string, Severity, std::string>, size_t> placeOfFirst;
  std::vector<Diagnostic> folded;
  for (Diagnostic& diagnostic : diagnostics) {
    size_t place = folded.size();
    if (!diagnostic.cause.empty())
      place = placeOfFirst.try_emplace({diagnostic.code, diagnostic.severity, diagnostic.cause}, place).first->second;
    if (place == folded.size()) {
      folded.push_back(std::move(diagnostic));
      continue;
    }
    Diagnostic& first = folded[place];
    append(first.tests, std::move(diagnostic.tests));
    if (++first.count > mostPlaces) continue;
    const bool saysMore = diagnostic.message != first.message;
    first.notes.push_back({saysMore ? "also: " + diagnostic.message : "also here", diagnostic.file, diagnostic.span});
  }
  for (Diagnostic& diagnostic : folded) {
    if (diagnostic.count == 1) continue;
    sortTests(diagnostic);
    diagnostic.message += fmt::format(" (and {} like it)", counted(diagnostic.count - 1, "more", "more"));
  }
  diagnostics = std::move(folded);
}

}  // namespace afv
