#pragma once

#include <string>

namespace afv::features {

/// What the user has set for all questions, on the command line or in an editor. Project::request hands it to every
/// analysis.
struct UserSettings {
  std::string testngVersion;  ///< Overrides the version that the build states; may be empty.
};

/// Throws UserError for a setting that every analysis would refuse.
void requireValid(const UserSettings& settings);

}  // namespace afv::features
