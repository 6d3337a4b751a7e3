// Answers "what is wrong with these tests?".
#include "features/check.hpp"

#include <algorithm>
#include <array>
#include <iterator>
#include <string_view>
#include <utility>

namespace afv::features {

Analysis check(Project& project, std::vector<std::string> files, std::span<const std::string> disabledCodes) {
  Analysis checked = project.analyse({.paths = std::move(files)}, Detail::Faults, analysis::Subject::DeclaredRuns);
  std::erase_if(checked.diagnostics, [&](const Diagnostic& diagnostic) {
    return std::ranges::find(disabledCodes, diagnostic.code) != disabledCodes.end();
  });
  return checked;
}

bool hasErrors(std::span<const Diagnostic> diagnostics) {
  return std::ranges::count(diagnostics, Severity::Error, &Diagnostic::severity) > 0;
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
