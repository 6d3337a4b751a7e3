// Lays a pom over its parents and profiles and gives the values of its properties, after Maven's DefaultModelBuilder.

#include "build/repository/effective_pom.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "build/repository/placeholders.hpp"
#include "support/paths.hpp"
#include "support/text.hpp"

namespace afv::build {
namespace {

/// The folders that Maven's own topmost pom sets.
constexpr auto usualBuildFolders = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"directory", "target"},
    {"outputDirectory", "${project.build.directory}/classes"},
    {"testOutputDirectory", "${project.build.directory}/test-classes"},
    {"sourceDirectory", "src/main/java"},
    {"testSourceDirectory", "src/test/java"},
});

const XmlElement& elementAt(const XmlElement& element, std::string_view dottedPath) {
  const size_t dot = dottedPath.find('.');
  const XmlElement& child = element.child(dottedPath.substr(0, dot));
  return !child || dot == std::string_view::npos ? child : elementAt(child, dottedPath.substr(dot + 1));
}

}  // namespace

Coordinate parentOf(const PomFile& file) {
  const XmlElement& parent = file.root.child("parent");
  const auto part = [&](std::string_view name) { return std::string(textOf(parent, name)); };
  return {part("groupId"), part("artifactId"), part("version"), "", "pom"};
}

EffectivePom::EffectivePom(PomLineage lineage, PomSetting setting)
    : lineage_(std::move(lineage)), setting_(std::move(setting)) {
  if (setting_.isModule)
    for (const auto& settings : session().settings) addProfilesOf(*settings);
  for (const PomFile* file : lineage_.files) {
    addProfilesOf(*file);
    sections_.push_back(&file->sections.front());
  }
  for (const PomSection* section : sections_)
    if (section->node.child("dependencyManagement")) managing_.push_back(section);
  coordinate_ = {fill(findModelValue("groupId").value_or("")), fill(textOf(file().root, "artifactId")),
                 fill(findModelValue("version").value_or(""))};
}

void EffectivePom::addProfilesOf(const PomFile& file) {
  if (file.sections.size() < 2) return;
  const auto findForPath = [&](std::string_view name) -> std::optional<std::string> {
    if (name == "basedir" || name == "project.basedir") return setting_.baseFolder;
    if (auto given = session().findUserProperty(name)) return given;
    if (const XmlElement* own = file.sections.front().findProperty(HashedName(name))) return std::string(own->text());
    return session().findSystemProperty(name);
  };
  const auto fileExists = [&](std::string_view written) -> std::optional<bool> {
    if (!setting_.fileExists) return std::nullopt;
    return setting_.fileExists(fillPlaceholders(written, findForPath));
  };
  const ChosenProfiles chosen = chooseProfiles(file, session(), setting_.profiles, fileExists);
  sections_.insert(sections_.end(), chosen.active.rbegin(), chosen.active.rend());
  undecided_.insert(undecided_.end(), chosen.undecided.begin(), chosen.undecided.end());
}

std::string EffectivePom::fill(std::string_view written, PropertyNames* used) const {
  if (!contains(written, "${")) return std::string(written);
  return fillPlaceholders(written, [&](std::string_view text) {
    const HashedName name(text);
    if (used) used->add(name);
    return findProperty(name);
  });
}

std::optional<std::string> EffectivePom::findStatedProperty(const HashedName& name) const {
  for (const PomSection* section : sections_)
    if (const XmlElement* property = section->findProperty(name)) return std::string(property->text());
  return std::nullopt;
}

std::optional<std::string> EffectivePom::findProperty(const HashedName& hashed) const {
  const std::string_view name = hashed.text;
  if (name == "basedir") return findModelValue(name);
  if (name.starts_with("project.") || name.starts_with("pom."))
    if (auto value = findModelValue(name.substr(name.find('.') + 1))) return value;
  std::optional<std::string> given = session().findUserProperty(name);
  if (given && setting_.isModule) return given;
  if (auto stated = findStatedProperty(hashed)) return stated;
  if (given) return given;
  if (auto value = session().findSystemProperty(name)) return value;
  if (auto value = session().findSystemProperty("env." + std::string(name))) return value;
  if (name == "settings.localRepository" && !session().repositoryFolders.empty()) return session().repositoryFolders[0];
  return findModelValue(name);
}

std::optional<std::string> EffectivePom::findModelValue(std::string_view path) const {
  if (path == "basedir") return setting_.isModule ? std::optional(setting_.baseFolder) : std::nullopt;
  if (path.starts_with("build."))
    if (auto folder = findBuildFolder(path.substr(6))) return folder;
  if (const XmlElement& own = elementAt(file().root, path); !own.text().empty()) return std::string(own.text());
  if (path == "packaging") return "jar";
  if (path == "artifactId" || path == "name") return std::nullopt;
  if (path == "groupId" || path == "version")
    if (const XmlElement& named = elementAt(file().root.child("parent"), path)) return std::string(named.text());
  for (const PomFile* ancestor : lineage_.files)
    if (const XmlElement& inherited = elementAt(ancestor->root, path); !inherited.text().empty())
      return std::string(inherited.text());
  return std::nullopt;
}

std::optional<std::string> EffectivePom::findBuildFolder(std::string_view name) const {
  for (auto [element, folder] : usualBuildFolders) {
    if (element != name) continue;
    for (const PomSection* section : sections_) {
      const XmlElement& stated = section->build.child(name);
      if (!stated) continue;
      folder = stated.text();
      break;
    }
    return folder.starts_with("${") || isAbsolute(withForwardSlashes(folder.substr(0, 3)))
               ? std::string(folder)
               : setting_.baseFolder + '/' + std::string(folder);
  }
  return std::nullopt;
}

std::optional<Coordinate> EffectivePom::relocation() const {
  const XmlElement& moved = file().root.child("distributionManagement").child("relocation");
  if (!moved) return std::nullopt;
  return Coordinate{fill(textOf(moved, "groupId")), fill(textOf(moved, "artifactId")), fill(textOf(moved, "version"))};
}

}  // namespace afv::build
