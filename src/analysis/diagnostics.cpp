// The diagnostics that the analysis as a whole gives, rather than a framework's rules.

#include "analysis/diagnostics.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <tuple>

#include "diagnostics/reporter.hpp"
#include "support/text.hpp"

namespace afv::analysis {

void ErrorSet::add(std::span<const Diagnostic> diagnostics) {
  for (const Diagnostic& diagnostic : diagnostics)
    if (diagnostic.severity == Severity::Error) errors_.emplace(diagnostic.span, diagnostic.file, diagnostic.code);
}

bool ErrorSet::contains(const Diagnostic& diagnostic) const {
  return errors_.contains(std::tie(diagnostic.span, diagnostic.file, diagnostic.code));
}

std::vector<Diagnostic> withoutSuppressed(std::span<const Diagnostic> problems, const Declarations& declarations) {
  if (problems.empty()) return {};
  HashMap<std::string_view, std::vector<const ClassDecl*>> classesByFile;
  for (const Diagnostic& problem : problems) classesByFile.try_emplace(problem.file);
  for (const auto& type : declarations.classes)
    if (!type->file.empty() && classesByFile.contains(type->file)) classesByFile[type->file].push_back(type.get());
  Reporter reporter;
  for (const Diagnostic& problem : problems)
    reporter.add(problem, culpritAt(problem.span, classesByFile[problem.file]));
  return reporter.take();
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
