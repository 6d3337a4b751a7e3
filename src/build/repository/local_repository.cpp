// Finds files in Maven's local repository, as Maven's SimpleLocalRepositoryManager lays them out.

#include "build/repository/local_repository.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "build/repository/maven_version.hpp"
#include "support/class_names.hpp"
#include "support/containers.hpp"
#include "support/text.hpp"

namespace afv::build {
namespace {

constexpr std::string_view snapshot = "SNAPSHOT";

std::string folderOfVersions(const std::string& repository, const Coordinate& coordinate) {
  return repository + '/' + dotsAsSlashes(coordinate.group) + '/' + coordinate.name;
}

/// A deployed snapshot has a date, a time and a build number in place of the word, as `1.0-20240131.235959-7`.
std::string withoutTimestamp(const std::string& version) {
  constexpr std::string_view shape = "-00000000.000000";
  const size_t number = version.find_last_not_of("0123456789");
  if (number == std::string::npos || number < shape.size() || version[number] != '-') return version;
  const size_t start = number - shape.size();
  const auto fits = [](char wanted, char letter) {
    return wanted == '0' ? letter >= '0' && letter <= '9' : letter == wanted;
  };
  if (!std::ranges::equal(shape, std::string_view(version).substr(start, shape.size()), fits)) return version;
  return version.substr(0, start + 1).append(snapshot);
}

std::string latestDeployedSnapshot(const std::vector<std::string>& files, const Coordinate& wanted,
                                   const std::string& ending) {
  std::string latest;
  for (const std::string& file : files) {
    const size_t start = wanted.name.size() + 1;
    if (file.size() <= start + ending.size() || !file.ends_with(ending)) continue;
    const std::string version = file.substr(start, file.size() - start - ending.size());
    if (withoutTimestamp(version) == wanted.version && (latest.empty() || compareVersions(version, latest) > 0))
      latest = version;
  }
  return latest;
}

}  // namespace

bool isSafeAsPath(const Coordinate& coordinate) {
  const auto isSafe = [](const std::string& part) {
    const auto isSpecial = [](char letter) { return letter == '/' || letter == '\\' || letter == ':' || letter == 0; };
    return part != ".." && std::ranges::none_of(part, isSpecial);
  };
  return !coordinate.group.empty() && !coordinate.name.empty() && !coordinate.version.empty() &&
         isSafe(coordinate.group) && isSafe(coordinate.name) && isSafe(coordinate.version) &&
         isSafe(coordinate.classifier) && isSafe(coordinate.extension);
}

std::string LocalRepository::find(const Coordinate& coordinate) const {
  if (!isSafeAsPath(coordinate)) return {};
  const std::string ending =
      (coordinate.classifier.empty() ? "" : '-' + coordinate.classifier) + '.' + coordinate.extension;
  for (const std::string& repository : folders_) {
    const std::string folder = folderOfVersions(repository, coordinate) + '/' + withoutTimestamp(coordinate.version);
    const auto pathOf = [&](const std::string& version) {
      return fmt::format("{}/{}-{}{}", folder, coordinate.name, version, ending);
    };
    if (std::string path = pathOf(coordinate.version); machine_.exists(path)) return path;
    if (!coordinate.version.ends_with(snapshot)) continue;
    const std::string deployed = latestDeployedSnapshot(machine_.list(folder), coordinate, ending);
    if (!deployed.empty()) return pathOf(deployed);
  }
  return {};
}

std::vector<std::string> LocalRepository::versionsOf(const Coordinate& coordinate) const {
  std::vector<std::string> versions;
  if (!isSafeAsPath(coordinate)) return versions;
  for (const std::string& repository : folders_)
    append(versions, machine_.list(folderOfVersions(repository, coordinate)));
  std::erase_if(versions, [](const std::string& name) {
    return name.starts_with("maven-metadata") || name.ends_with(".properties") || name.starts_with('.');
  });
  return versions;
}

}  // namespace afv::build
