#pragma once

#include <string>
#include <vector>

namespace afv::build {

/// Names a file in a repository.
struct Coordinate {
  std::string group;
  std::string name;
  std::string version;  ///< In a dependency, it may be a range, or empty.
  std::string classifier;
  std::string extension = "jar";

  /// As `group:name:version`.
  std::string text() const { return group + ':' + name + (version.empty() ? "" : ':' + version); }
  /// The same for all versions of one file.
  std::string keyWithoutVersion() const { return group + ':' + name + ':' + classifier + ':' + extension; }
  Coordinate pom() const { return {group, name, version, "", "pom"}; }

  bool operator==(const Coordinate&) const = default;
};

/// Either part may be `*`.
struct Exclusion {
  std::string group;
  std::string name;

  bool operator==(const Exclusion&) const = default;
};

struct Dependency {
  Coordinate coordinate;
  std::string scope;  ///< Empty stands for `compile`.
  bool isOptional = false;
  std::vector<Exclusion> exclusions;  ///< To take a library without its dependencies, exclude `*:*`.
  std::string systemPath;             ///< The jar, if it lies outside any repository.

  bool operator==(const Dependency&) const = default;
};

}  // namespace afv::build
