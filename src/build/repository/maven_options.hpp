#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "build/repository/machine.hpp"

namespace afv::build {

/// What Maven's command line says.
struct MavenOptions {
  std::vector<std::string> profiles;  ///< With a leading `!`, it is turned off.
  Properties properties;
  std::vector<std::string> goals;  ///< Phases such as `verify`, and goals of plugins.
  std::string settingsFile;
  std::string globalSettingsFile;
};

/// Of two arguments that set the same thing, the later wins.
MavenOptions mavenOptionsOf(const std::vector<std::string>& arguments);

/// The words of a line of arguments or of a file of them, without their quotes. A line that starts with `#` has none.
std::vector<std::string> splitArguments(std::string_view text);

}  // namespace afv::build
