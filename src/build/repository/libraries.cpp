// Reads the poms of downloaded libraries, each once.

#include "build/repository/libraries.hpp"

#include <algorithm>

#include "build/repository/maven_version.hpp"
#include "support/containers.hpp"

namespace afv::build {
namespace {

LibraryFacts factsInPom(const EffectivePom& pom, const Coordinate& library) {
  if (std::optional<Coordinate> moved = pom.relocation()) {
    for (const auto part : {&Coordinate::group, &Coordinate::name, &Coordinate::version})
      if (((*moved).*part).empty()) (*moved).*part = library.*part;
    if (moved->text() != library.text()) return {.movedTo = std::move(moved)};
  }
  LibraryFacts facts{.dependencies = &pom.dependencies()};
  if (!pom.lineage().gap.empty()) facts.gaps.push_back(pom.lineage().gap);
  const auto lacksVersion = [](const Dependency& own) { return own.isPassedOn() && own.coordinate.version.empty(); };
  if (std::ranges::any_of(pom.dependencies(), lacksVersion)) append(facts.gaps, pom.importGaps());
  return facts;
}

}  // namespace

const std::string& Libraries::findFile(const Coordinate& coordinate) const {
  return paths_.get(coordinate.key(), [&](std::string& path) { path = store_.find(coordinate); });
}

const PomFile* Libraries::findPomFile(const Coordinate& coordinate, PomFile::Use use) const {
  const auto read = [&](std::unique_ptr<PomFile>& made) {
    if (const std::string path = store_.find(coordinate.pom()); !path.empty())
      made = std::make_unique<PomFile>(path, machine().read(path), use);
  };
  return (use == PomFile::Use::Library ? filesOfLibraries_ : filesOfModules_).get(coordinate.text(), read).get();
}

const EffectivePom* Libraries::findPom(const Coordinate& coordinate) const {
  const auto read = [&](std::unique_ptr<EffectivePom>& made) {
    const PomFile* file = findPomFile(coordinate, PomFile::Use::Library);
    if (!file || !file->problem.empty()) return;
    PomLineage lineage{.files = {file}};
    addParents(lineage, parentOf(*file), PomFile::Use::Library);
    made = std::make_unique<EffectivePom>(
        std::move(lineage),
        PomSetting{.session = &session_, .findBom = [this](const Coordinate& bom) { return findPom(bom); }});
  };
  return poms_.get(coordinate.text(), read).get();
}

const LibraryFacts& Libraries::factsOf(const Coordinate& coordinate) const {
  return facts_.get(coordinate.text(), [&](LibraryFacts& facts) {
    const PomFile* file = findPomFile(coordinate, PomFile::Use::Library);
    if (!file) {
      facts.lacksPom = true;
    } else if (!file->problem.empty()) {
      facts.gaps.push_back("the pom of " + coordinate.text() + " cannot be read, because " + file->problem);
    } else {
      facts = factsInPom(*findPom(coordinate), coordinate);
    }
  });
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

void Libraries::addParents(PomLineage& lineage, Coordinate parent, PomFile::Use use) const {
  while (!parent.name.empty()) {
    const std::string subject = "the parent pom " + parent.text();
    if (isVersionRange(parent.version)) parent.version = highestVersion(parent, {parent.version});
    const PomFile* file = findPomFile(parent, use);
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
