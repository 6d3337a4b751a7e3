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

pugi::xml_node elementAt(pugi::xml_node element, std::string_view dottedPath) {
  while (element) {
    const size_t dot = dottedPath.find('.');
    element = element.child(std::string(dottedPath.substr(0, dot)).c_str());
    if (dot == std::string_view::npos) break;
    dottedPath.remove_prefix(dot + 1);
  }
  return element;
}

}  // namespace

Coordinate parentOf(const PomFile& file) {
  const pugi::xml_node parent = file.root.child("parent");
  return {parent.child_value("groupId"), parent.child_value("artifactId"), parent.child_value("version"), "", "pom"};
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
    if (const pugi::xml_node own = file.sections.front().findProperty(name)) return own.child_value();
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
  return fillPlaceholders(written, [&](std::string_view name) {
    if (used && !used->contains(name)) used->emplace(name);
    return findProperty(name);
  });
}

std::optional<std::string> EffectivePom::findProperty(std::string_view name) const {
  if (name == "basedir") return findModelValue(name);
  if (name.starts_with("project.") || name.starts_with("pom."))
    if (auto value = findModelValue(name.substr(name.find('.') + 1))) return value;
  std::optional<std::string> given = session().findUserProperty(name);
  if (given && setting_.isModule) return given;
  for (const PomSection* section : sections_)
    if (const pugi::xml_node property = section->findProperty(name)) return wholeTextOf(property);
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
  if (const pugi::xml_node own = elementAt(file().root, path); *own.child_value()) return own.child_value();
  if (path == "packaging") return "jar";
  if (path == "artifactId" || path == "name") return std::nullopt;
  if (path == "groupId" || path == "version")
    if (const pugi::xml_node named = elementAt(file().root.child("parent"), path)) return named.child_value();
  for (const PomFile* ancestor : lineage_.files)
    if (const pugi::xml_node inherited = elementAt(ancestor->root, path); *inherited.child_value())
      return inherited.child_value();
  return std::nullopt;
}

std::optional<std::string> EffectivePom::findBuildFolder(std::string_view name) const {
  for (auto [element, folder] : usualBuildFolders) {
    if (element != name) continue;
    for (const PomSection* section : sections_) {
      const pugi::xml_node stated = elementAt(section->node.child("build"), name);
      if (!stated) continue;
      folder = stated.child_value();
      break;
    }
    return folder.starts_with("${") || isAbsolute(withForwardSlashes(folder))
               ? std::string(folder)
               : setting_.baseFolder + '/' + std::string(folder);
  }
  return std::nullopt;
}

std::optional<Coordinate> EffectivePom::relocation() const {
  const pugi::xml_node moved = file().root.child("distributionManagement").child("relocation");
  if (!moved) return std::nullopt;
  return Coordinate{fill(textOf(moved, "groupId")), fill(textOf(moved, "artifactId")), fill(textOf(moved, "version"))};
}

}  // namespace afv::build
