#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "build/repository/maven_session.hpp"
#include "build/repository/pom_file.hpp"

namespace afv::build {

/// Whether a file that a profile's activation names exists; nothing if that cannot be told.
using FileCondition = std::function<std::optional<bool>(std::string_view written)>;

struct ChosenProfiles {
  std::vector<const PomSection*> active;     ///< In the order of the file.
  std::vector<const PomSection*> undecided;  ///< They depend on something that is not known, such as the JDK.
};

/// For both, `named` are the ids that are turned on, or with a leading `!` off.
bool isProfileRefused(std::string_view id, const std::vector<std::string>& named);
ChosenProfiles chooseProfiles(const PomFile& file, const MavenSession& session, const std::vector<std::string>& named,
                              const FileCondition& fileExists);

}  // namespace afv::build
