// The version of Surefire that each release of Maven binds to the `test` phase.

#include "build/maven/surefire_versions.hpp"

#include <array>
#include <utility>

#include "build/repository/maven_version.hpp"

namespace afv::build {

std::string_view defaultSurefireVersion(std::string_view mavenVersion) {
  // Each holds from that Maven up to the next in the list. They are from the lifecycle bindings in maven-core, and
  // are empty for releases that have not been looked at.
  static constexpr auto bindings = std::to_array<std::pair<std::string_view, std::string_view>>({
      {"3.1", oldestDefaultSurefireVersion},
      {"3.9.0", "3.0.0-M8"},
      {"3.9.1", "3.0.0"},
      {"3.9.3", "3.1.2"},
      {"3.9.6", "3.2.2"},
      {"3.9.7", "3.2.5"},
      {"3.9.13", "3.5.4"},
      {"3.10-alpha", "3.6.0"},
      {"3.10.1", "3.6.1"},
      {"3.11-alpha", ""},
      {"4.0.0-rc-4", "3.5.2"},
      {"4.0.0", ""},
  });
  std::string_view found;
  for (const auto& [maven, surefire] : bindings) {
    if (mavenVersion.empty() || std::is_lt(compareVersions(mavenVersion, maven))) break;
    found = surefire;
  }
  return found;
}

bool isSurefireFrom(std::string_view version, std::string_view first) {
  return std::is_gteq(compareVersions(version, first));
}

}  // namespace afv::build
