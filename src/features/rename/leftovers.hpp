#pragma once

// The places that may mean a group although no rule says so: code, scripts, and files that could not be read.

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "features/rename/whole_project.hpp"

namespace afv::features {

/// Throws UserError if a test or suite that could not be read may name the group.
void requireAllRead(WholeProject& whole, std::string_view group);

/// Before the edits: code that uses one of the mentions' constants. Throws UserError if that is not the code of tests.
std::vector<std::string> warningsAboutCode(WholeProject& whole, std::span<const testng::Mention* const> mentions);

/// After the edits: where the former name still stands next to a word about groups, or may be hidden.
std::vector<std::string> warningsAboutLeftovers(WholeProject& whole, std::string_view formerName);

}  // namespace afv::features
