#pragma once

// A group that cannot be renamed safely gives a UserError with the reason.

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "features/editor/cursor.hpp"
#include "features/editor/open_projects.hpp"

namespace afv::features {

struct GroupAtCursor {
  Span span;
  std::string name;
};

/// Nothing if the cursor is not on the text of a group's name: in an annotation, a suite file or a constant.
std::optional<GroupAtCursor> prepareGroupRename(OpenProjects& projects, const Cursor& cursor);

/// Whether a rename may edit the file, whose unsaved text must then be known.
bool mayBeEditedByRename(std::string_view path);

struct RenamedGroup {
  FileEdits edits;
  std::vector<std::string> warnings;  ///< Sentences on what the user should still look at.
};

/// Renames it below the whole root, as the build's lists of groups reach all modules.
std::optional<RenamedGroup> renameGroup(OpenProjects& projects, const Cursor& cursor, std::string_view newName);

}  // namespace afv::features
