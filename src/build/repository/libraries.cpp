// Reads the poms of downloaded libraries, each once.

#include "build/repository/libraries.hpp"

#include <algorithm>

#include "build/repository/maven_version.hpp"

namespace afv::build {

const std::string& Libraries::findFile(const Coordinate& coordinate) const {
  return paths_.get(coordinate.keyWithoutVersion() + ':' + coordinate.version,
                    [&](std::string& path) { path = store_.find(coordinate); });
}

const PomFile* Libraries::findPomFile(const Coordinate& coordinate) const {
  const std::optional<PomFile>& file = files_.get(coordinate.text(), [&](std::optional<PomFile>& made) {
    if (const std::string path = store_.find(coordinate.pom()); !path.empty()) made.emplace(path, machine().read(path));
  });
  return file ? &*file : nullptr;
}

const EffectivePom* Libraries::findPom(const Coordinate& coordinate) const {
  const std::optional<EffectivePom>& pom = poms_.get(coordinate.text(), [&](std::optional<EffectivePom>& made) {
    const PomFile* file = findPomFile(coordinate);
    if (!file || !file->problem.empty()) return;
    PomLineage lineage{.files = {file}};
    addParents(lineage, parentOf(*file));
    made.emplace(std::move(lineage),
                 PomSetting{.session = &session_, .findBom = [this](const Coordinate& bom) { return findPom(bom); }});
  });
  return pom ? &*pom : nullptr;
}

std::string Libraries::highestVersion(const Coordinate& coordinate, const std::vector<std::string>& ranges) const {
  const auto& versions = versions_.get(coordinate.group + ':' + coordinate.name, [&](std::vector<std::string>& found) {
    found = store_.versionsOf(coordinate);
    // A failed download leaves a folder behind.
    std::erase_if(found, [&](const std::string& version) {
      return store_.find({coordinate.group, coordinate.name, version, "", "pom"}).empty();
    });
  });
  std::string highest;
  for (const std::string& version : versions) {
    const bool fits =
        std::ranges::all_of(ranges, [&](const std::string& range) { return isInVersionRange(version, range); });
    if (fits && (highest.empty() || std::is_gt(compareVersions(version, highest)))) highest = version;
  }
  return highest;
}

void Libraries::addParents(PomLineage& lineage, Coordinate parent) const {
  while (!parent.name.empty()) {
    const std::string subject = "the parent pom " + parent.text();
    if (isVersionRange(parent.version)) parent.version = highestVersion(parent, {parent.version});
    const PomFile* file = findPomFile(parent);
    if (!file)
      lineage.gap = subject + " is not downloaded";
    else if (!file->problem.empty())
      lineage.gap = subject + " cannot be read, because " + file->problem;
    else if (std::ranges::count(lineage.files, file) > 0 || lineage.files.size() >= deepestNesting)
      lineage.gap = subject + " inherits from itself";
    if (!lineage.gap.empty()) return;
    lineage.files.push_back(file);
    parent = parentOf(*file);
  }
}

}  // namespace afv::build
