#pragma once

#include <string>
#include <vector>

namespace afv {

/// A library that a module's tests can see.
struct Artifact {
  std::string group;
  std::string name;
  std::string version;
  std::string jar;  ///< An absolute path; empty if it is not downloaded.
  std::string classifier;
};

/// The libraries of a module's tests, as far as this machine has them.
struct ClassPath {
  std::vector<Artifact> artifacts;   ///< In the order in which Java searches them.
  std::vector<std::string> modules;  ///< The folders of the build's own modules that it depends on, from the root.
  std::vector<std::string> modulesWithTestJar;  ///< Those of them whose test classes it asks for.
  /// Phrases on why libraries may be missing from the list, as "the pom of kit:kit:1.0 is not downloaded".
  std::vector<std::string> gaps;
  std::vector<std::string> fetchCommand;  ///< What downloads the rest, as `mvn dependency:resolve`.
  bool mayLackArtifacts = false;          ///< A gap hides more than a listed artifact's jar: there may be others.
};

}  // namespace afv
