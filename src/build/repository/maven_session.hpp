#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "build/repository/machine.hpp"
#include "build/repository/maven_options.hpp"
#include "build/repository/pom_file.hpp"

namespace afv::build {

/// What Maven knows before it reads any pom.
struct MavenSession {
  const Machine* machine = nullptr;
  MavenOptions options;         ///< With those of .mvn/maven.config, and the settings' active profiles.
  Properties systemProperties;  ///< Those of Maven's JVM that are known.
  std::string mavenVersion;     ///< Empty if neither a wrapper nor the machine tells it.
  std::vector<std::shared_ptr<const PomFile>> settings;  ///< The user's, and then the global ones.
  std::vector<std::string> repositoryFolders;            ///< The local repository is the first.

  std::optional<std::string> findUserProperty(std::string_view name) const;
  /// Also knows `env.NAME`.
  std::optional<std::string> findSystemProperty(std::string_view name) const;
};

/// A session that reads no file of Maven's: enough to read the poms in another tool's cache.
/// The machine must outlive a session.
MavenSession plainSession(const Machine& machine);

/// The session of `mvn ARGUMENTS` in a folder of the project.
MavenSession startMavenSession(const Machine& machine, const TextSource& read, const std::string& folder,
                               const std::vector<std::string>& arguments);

/// The nearest folder at or above `folder` that has `.mvn`, within the project.
std::optional<std::string> findMavenBaseFolder(const Machine& machine, const TextSource& read, std::string folder);

}  // namespace afv::build
