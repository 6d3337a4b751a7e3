#pragma once

// What renaming a group means for annotations and suite files. Each function throws UserError, with the reason as a
// sentence, where the rename would be wrong or incomplete.

#include <span>
#include <string_view>
#include <vector>

#include "frameworks/testng/names/mentions.hpp"

namespace afv::testng {

struct GroupRename {
  std::string_view from;
  std::string_view to;
};

/// The mentions of the group, each of which has an `editableText`. `mentions` must hold those in jars too.
std::vector<const Mention*> mentionsToRename(std::span<const Mention> mentions, std::string_view group);

/// The new name must be free, and every pattern must match the same groups as before.
void requireFittingName(std::span<const Mention> mentions, GroupRename rename);

/// The edits must have changed no other value of an annotation, as that of a constant with two uses would.
void requireOtherValuesKept(const Declarations& before, const Declarations& after, GroupRename rename);

}  // namespace afv::testng
