#pragma once

#include <functional>
#include <initializer_list>
#include <string>
#include <string_view>
#include <tuple>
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
  std::string text() const { return version.empty() ? withColons({group, name}) : withColons({group, name, version}); }
  std::string key() const { return withColons({group, name, version, classifier, extension}); }
  /// The same for all versions of one file.
  std::string keyWithoutVersion() const { return withColons({group, name, classifier, extension}); }
  Coordinate pom() const { return {group, name, version, "", "pom"}; }

  bool operator==(const Coordinate&) const = default;

 private:
  /// Resolving makes a key at every step, so this allocates only once.
  static std::string withColons(std::initializer_list<std::string_view> parts) {
    size_t size = parts.size() - 1;
    for (const std::string_view part : parts) size += part.size();
    std::string joined(size, ':');
    size_t at = 0;
    for (const std::string_view part : parts) at += part.copy(&joined[at], part.size()) + 1;
    return joined;
  }
};

/// Stands for all versions of one file, as a key of a table. The coordinate must outlive it.
struct LibraryKey {
  const Coordinate* coordinate = nullptr;

  auto parts() const {
    return std::tie(coordinate->name, coordinate->group, coordinate->classifier, coordinate->extension);
  }
  bool operator==(const LibraryKey& other) const { return parts() == other.parts(); }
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

  /// Whether those that use its owner get it too.
  bool isPassedOn() const {
    const std::string_view stated = scope;
    return !isOptional && stated != "provided" && !stated.starts_with("test") && stated != "compile-only";
  }
  bool operator==(const Dependency&) const = default;
};

}  // namespace afv::build

template <>
struct std::hash<afv::build::LibraryKey> {
  size_t operator()(const afv::build::LibraryKey& key) const {
    // Many groups have a library called `core`.
    return std::hash<std::string>()(key.coordinate->name) * 31 + std::hash<std::string>()(key.coordinate->group);
  }
};
