#pragma once

#include <optional>
#include <set>
#include <string>
#include <vector>

#include "features/editor/cursor.hpp"
#include "features/editor/file_checks.hpp"
#include "features/project.hpp"
#include "model/span.hpp"

namespace afv::features {

/// One thing that a name means. All of it is plain text.
struct HoverEntry {
  std::string name;
  std::string what;  ///< As "test", "disabled" or "group of 3 tests".
  std::string description;
  std::set<std::string> holds;  ///< The tests of a group or a class.
  std::set<std::string> needs;
  std::set<std::string> neededBy;
};

struct Hover {
  Span span;  ///< The name at the cursor.
  std::vector<HoverEntry> entries;
  std::set<std::string> matches;  ///< In place of the entries, where a pattern means too many things to describe each.
};

/// What the string or constant at the cursor names, or whom the field there links. Nothing if it names nothing.
std::optional<Hover> getHover(Project& project, const Cursor& cursor, const NearestSubclasses& subclasses = {});

}  // namespace afv::features
