#pragma once

// The places that may mean a group although no rule says so: code, scripts, and files that could not be read.

#include <set>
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

/// Other uses of the build's properties and variables whose values are edited, as for a system property.
std::vector<std::string> warningsAboutSettings(WholeProject& whole, const std::set<std::string>& settings);

/// After the edits: where the former name still stands next to a word about groups, or may be hidden.
std::vector<std::string> warningsAboutLeftovers(WholeProject& whole, std::string_view formerName);

}  // namespace afv::features
