#pragma once

#include <string>
#include <vector>

namespace afv::features {

/// What the user has set for all questions, on the command line or in an editor. Project::request hands it to every
/// analysis.
struct UserSettings {
  std::string testngVersion;                ///< Overrides the version that the build states; may be empty.
  std::vector<std::string> buildArguments;  ///< As the user would give them to Maven or Gradle.
};

/// Throws UserError for a setting that every analysis would refuse.
void requireValid(const UserSettings& settings);

}  // namespace afv::features
