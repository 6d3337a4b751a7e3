#pragma once

// What renaming a group means for the build. A refusal is a UserError with the reason as a sentence.

#include <set>
#include <string>
#include <vector>

#include "features/editor/text_edit.hpp"
#include "features/rename/whole_project.hpp"
#include "frameworks/testng/names/group_rename.hpp"

namespace afv::features {

struct BuildEdits {
  FileEdits edits;
  std::set<std::string> settings;  ///< The names of the properties and variables whose values change.
};

BuildEdits editsOfBuildFiles(WholeProject& whole, testng::GroupRename rename);

/// Returns whether one of them named the group.
bool renameInArguments(std::vector<std::string>& buildArguments, testng::GroupRename rename);

/// Each task of the build must run the same tests after the edits, and know the group by its new name.
void requireSameRuns(const Analysis& before, const Analysis& after, testng::GroupRename rename);

}  // namespace afv::features
