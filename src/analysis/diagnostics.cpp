#include "analysis/diagnostics.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <tuple>

#include "support/text.hpp"

namespace afv::analysis {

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

Diagnostic noTestsFound(std::span<const std::string> paths, std::span<const std::string> javaFiles, const Focus& focus,
                        const Declarations& declarations) {
  const auto fileCount = std::ranges::count_if(javaFiles, [&](const std::string& file) { return focus.holds(file); });
  std::string detail = fmt::format("looked for TestNG and JUnit test methods in {}", counted(fileCount, "Java file"));
  if (fileCount == 0) detail = "found no Java file, outside build output and ignored folders";
  for (const auto& type : declarations.classes) {
    if (fileCount != 1 || type->outer || !focus.holds(type->file)) continue;
    if (type->isAbstract)
      detail = fmt::format("{} is abstract, and no test class inherits from it", withoutPackage(type->name));
  }
  const std::string place = paths.size() == 1 && paths[0] == "." ? "this project" : join(paths, ", ");
  return {
      .code = "no-tests", .severity = Severity::Warning, .message = fmt::format("no tests in {}: {}", place, detail)};
}

}  // namespace afv::analysis
