// Brings the findings of all scopes into one sorted list without repeats, and those of one cause into one finding.

#include "diagnostics/merge.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <tuple>

#include "support/containers.hpp"
#include "support/text.hpp"

namespace afv {
namespace {

/// Paths are long and begin alike, so each is compared only with other paths, and not once for each finding.
std::vector<std::vector<Diagnostic*>> sortedByFile(std::vector<Diagnostic>& diagnostics) {
  HashMap<std::string_view, size_t> placeOfFile;
  std::vector<std::vector<Diagnostic*>> files;
  for (Diagnostic& diagnostic : diagnostics) {
    const auto [place, isNew] = placeOfFile.try_emplace(diagnostic.file, files.size());
    if (isNew) files.emplace_back();
    files[place->second].push_back(&diagnostic);
  }
  std::ranges::sort(files, {}, [](const auto& ofFile) { return std::string_view(ofFile.front()->file); });
  return files;
}

}  // namespace

void mergeDiagnostics(std::vector<Diagnostic>& diagnostics) {
  const auto identity = [](const Diagnostic* it) { return std::tie(it->span, it->code, it->message); };
  std::vector<Diagnostic*> kept;
  for (std::vector<Diagnostic*>& ofFile : sortedByFile(diagnostics)) {
    std::ranges::stable_sort(
        ofFile, {}, [&](const Diagnostic* it) { return std::tuple_cat(identity(it), std::tie(it->severity)); });
    for (Diagnostic* diagnostic : ofFile) {
      if (diagnostic == ofFile.front() || identity(kept.back()) != identity(diagnostic))
        kept.push_back(diagnostic);
      else if (kept.back()->severity == diagnostic->severity)
        append(kept.back()->tests, std::move(diagnostic->tests));
    }
  }
  std::vector<Diagnostic> merged;
  merged.reserve(kept.size());
  for (Diagnostic* diagnostic : kept) sortWithoutRepeats(merged.emplace_back(std::move(*diagnostic)).tests);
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
    sortWithoutRepeats(diagnostic.tests);
    diagnostic.message += fmt::format(" (and {} like it)", counted(diagnostic.count - 1, "more", "more"));
  }
  diagnostics = std::move(folded);
}

}  // namespace afv
