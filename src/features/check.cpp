// Answers "what is wrong with these tests?".
#include "features/check.hpp"

#include <algorithm>
#include <array>
#include <iterator>
#include <memory>
#include <string_view>
#include <utility>

#include "diagnostics/new_findings.hpp"
#include "support/paths.hpp"
#include "workspace/revision_tree.hpp"

namespace afv::features {
namespace {

Analysis checkSources(Project& project, std::vector<std::string> files, std::span<const std::string> disabledCodes) {
  Analysis checked = project.analyse({.paths = std::move(files)}, Detail::Faults, analysis::Subject::DeclaredRuns);
  std::erase_if(checked.diagnostics, [&](const Diagnostic& diagnostic) {
    return std::ranges::find(disabledCodes, diagnostic.code) != disabledCodes.end();
  });
  return checked;
}

Analysis withSettingsProblems(Analysis checked, Project& project) {
  std::vector<Diagnostic> problems = project.settings().problems;
  // Where a build lies below the top of its repository, the file is easily put beside the wrong one.
  for (const Module& module : checked.modules) {
    const std::string file = joinPath(module.path, settingsFileName);
    if (module.path != "." && project.workspace().files().kindOf(file))
      problems.push_back(
          {.code = "invalid-settings",
           .severity = Severity::Warning,
           .message = "these settings do not apply: move the file to the root, or name its folder with --root",
           .file = file});
  }
  checked.diagnostics.insert(checked.diagnostics.begin(), problems.begin(), problems.end());
  return checked;
}

}  // namespace

Analysis check(Project& project, std::vector<std::string> files, std::span<const std::string> disabledCodes) {
  return withSettingsProblems(checkSources(project, std::move(files), disabledCodes), project);
}

Analysis checkSince(Project& project, std::vector<std::string> files, std::string_view revision,
                    std::span<const std::string> disabledCodes) {
  const auto earlierFiles = std::make_shared<workspace::RevisionTree>(project.workspace().root(), revision);
  earlierFiles->dropFilesNotCheckedOut();
  Project earlier(project, earlierFiles);
  Analysis checked = checkSources(project, files, disabledCodes);
  if (!checked.diagnostics.empty()) {
    // What is at a new path may have been moved there from anywhere.
    const auto existed = [&](const std::string& file) { return earlier.workspace().files().kindOf(file).has_value(); };
    if (!std::ranges::all_of(files, existed)) files = {"."};
    const Analysis before = checkSources(earlier, std::move(files), disabledCodes);
    checked.diagnostics = newFindings({before.diagnostics, earlier.workspace().textSource()},
                                      {checked.diagnostics, project.workspace().textSource()});
  }
  return withSettingsProblems(std::move(checked), project);
}

bool tellsOfUnreadInput(const Diagnostic& diagnostic) {
  constexpr auto codes = std::to_array<std::string_view>(
      {"syntax-error", "unreadable-file", "undecodable-text", "limit-exceeded", "cyclic-inheritance"});
  return std::ranges::find(codes, diagnostic.code) != codes.end();
}

std::vector<Diagnostic> unreadInputOf(const Analysis& analysis) {
  std::vector<Diagnostic> unread;
  std::ranges::copy_if(analysis.diagnostics, std::back_inserter(unread), tellsOfUnreadInput);
  return unread;
}

}  // namespace afv::features
