#pragma once

// Java's own rename of a method leaves the strings that name it. One quick fix then changes them all.

#include <string>
#include <string_view>
#include <vector>

#include "features/editor/quick_fixes.hpp"
#include "features/rename/method_history.hpp"

namespace afv::features {

/// A file's selected lines, with the diagnostics that the editor shows on them.
struct SelectedLines {
  std::string path;
  Span span;
  std::vector<Diagnostic> diagnostics;
};

/// A quick test, which spares most requests the reading of the whole project. `text` is that of the file.
bool mayHaveRenameFixes(const SelectedLines& lines, std::string_view text, const MethodHistory::NamesByPath& renamed);

/// The fixes for a dangling name on the lines, or for the former name of a method that is declared there, followed by
/// those of `getQuickFixes` that do something else.
std::vector<QuickFix> getFixesAfterRename(Project& project, const SelectedLines& lines, MethodHistory& history);

}  // namespace afv::features
