#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "features/editor/cursor.hpp"
#include "features/editor/file_checks.hpp"
#include "features/project.hpp"
#include "model/span.hpp"

namespace afv::features {

enum class CompletionKind : uint8_t { Method, Group, Class, Package, File };

struct Completion {
  std::string name;
  std::string detail;
  std::string sourceText;  ///< The name, escaped to stand between the file's quotes.
  bool isUnlikely = false;
};

struct Completions {
  CompletionKind kind = CompletionKind::Method;
  Span replaced;
  bool mayGrow = false;  ///< Typing on may bring up more, so the editor should ask again.
  std::vector<Completion> items;
};

/// The names that fit the string at the cursor, even if it is not closed yet. Nothing if the string holds no name.
std::optional<Completions> getCompletions(Project& project, const Cursor& cursor,
                                          const NearestSubclasses& subclasses = {});

}  // namespace afv::features
