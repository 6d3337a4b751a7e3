#pragma once

#include <string>
#include <vector>

#include "features/editor/cursor.hpp"
#include "features/editor/file_checks.hpp"
#include "features/project.hpp"
#include "model/span.hpp"

namespace afv::features {

struct NamePlace {
  std::string path;  ///< Absolute.
  Span span;
};

/// Where the method, group, class or file is declared that the string at the cursor names.
std::vector<NamePlace> getDefinitions(Project& project, const Cursor& cursor, const NearestSubclasses& subclasses = {});

/// All strings in the project's contents that name the same thing as the name at the cursor.
std::vector<NamePlace> getReferences(Project& project, const Cursor& cursor, bool includesDeclarations);

}  // namespace afv::features
