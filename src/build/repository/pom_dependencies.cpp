// The dependencies of an EffectivePom: inherited, imported and managed as by Maven's DefaultInheritanceAssembler,
// DefaultDependencyManagementImporter and DefaultDependencyManagementInjector.

#include <algorithm>
#include <ranges>

#include "build/repository/effective_pom.hpp"
#include "support/containers.hpp"

namespace afv::build {
namespace {

/// A type stands for an extension, and for some a classifier.
void applyType(Coordinate& coordinate, const std::string& type) {
  if (type.empty() || type == "bundle" || type == "maven-plugin" || type == "ejb" || type.ends_with("classpath-jar") ||
      type == "modular-jar")
    return;
  std::string classifier;
  if (type == "test-jar") classifier = "tests";
  if (type == "ejb-client") classifier = "client";
  if (classifier.empty()) coordinate.extension = type;
  if (coordinate.classifier.empty()) coordinate.classifier = classifier;
}

void completeFrom(Dependency& dependency, Dependency managed) {
  if (dependency.coordinate.version.empty()) dependency.coordinate.version = std::move(managed.coordinate.version);
  if (dependency.scope.empty()) dependency.scope = std::move(managed.scope);
  if (dependency.systemPath.empty()) dependency.systemPath = std::move(managed.systemPath);
  if (dependency.exclusions.empty()) dependency.exclusions = std::move(managed.exclusions);
}

}  // namespace

Dependency EffectivePom::readDependency(pugi::xml_node element, PropertyNames* used) const {
  Dependency dependency;
  std::string type;
  for (const pugi::xml_node part : element.children()) {
    const std::string_view name = part.name();
    std::string value = fill(part.child_value(), used);
    if (name == "groupId")
      dependency.coordinate.group = std::move(value);
    else if (name == "artifactId")
      dependency.coordinate.name = std::move(value);
    else if (name == "version")
      dependency.coordinate.version = std::move(value);
    else if (name == "classifier")
      dependency.coordinate.classifier = std::move(value);
    else if (name == "type")
      type = std::move(value);
    else if (name == "scope")
      dependency.scope = std::move(value);
    else if (name == "optional")
      dependency.isOptional = value == "true";
    else if (name == "systemPath")
      dependency.systemPath = std::move(value);
  }
  for (const pugi::xml_node exclusion : element.child("exclusions").children("exclusion"))
    dependency.exclusions.push_back({fill(textOf(exclusion, "groupId")), fill(textOf(exclusion, "artifactId"))});
  applyType(dependency.coordinate, type);
  return dependency;
}

const std::vector<Dependency>& EffectivePom::dependencies() const {
  return dependencies_.get([&](std::vector<Dependency>& all) {
    // Within a file, a later declaration takes the place of an earlier one. A parent only adds what is new.
    HashMap<std::string, size_t> positions;
    for (const PomFile* file : lineage_.files) {
      const size_t inheritedFrom = all.size();
      for (const PomSection* section : std::views::reverse(sections_)) {
        if (&section->file != file) continue;
        for (const pugi::xml_node element : section->node.child("dependencies").children("dependency")) {
          Dependency dependency = readDependency(element);
          const auto [known, isNew] = positions.try_emplace(dependency.coordinate.keyWithoutVersion(), all.size());
          if (isNew)
            all.push_back(std::move(dependency));
          else if (known->second >= inheritedFrom)
            all[known->second] = std::move(dependency);
        }
      }
    }
    for (Dependency& dependency : all) {
      // What a library needs only for itself never reaches a class path, and its version may take many BOMs to find.
      if (!setting_.isModule && (dependency.scope == "test" || dependency.scope == "provided" || dependency.isOptional))
        continue;
      if (auto managed = findManaged(dependency.coordinate)) completeFrom(dependency, std::move(*managed));
    }
  });
}

std::optional<Dependency> EffectivePom::findManaged(const Coordinate& coordinate) const {
  const size_t hash = Hash<std::string_view>()(coordinate.name);
  if (auto own = findOwnManaged(coordinate, hash)) return own;
  for (const EffectivePom* bom : imports().boms)
    if (auto imported = bom->findOwnManaged(coordinate, hash)) return imported;
  return std::nullopt;
}

std::optional<Dependency> EffectivePom::findOwnManaged(const Coordinate& coordinate, size_t hashOfName) const {
  const auto findAmong = [&](const std::vector<pugi::xml_node>& entries) -> std::optional<Dependency> {
    for (const pugi::xml_node entry : std::views::reverse(entries)) {
      // Most computed names differ in their plain start.
      const std::string_view written = textOf(entry, "artifactId");
      if (!coordinate.name.starts_with(written.substr(0, written.find('$'))) || fill(written) != coordinate.name)
        continue;
      Dependency managed = readDependency(entry);
      const Coordinate& found = managed.coordinate;
      if (found.group == coordinate.group && found.classifier == coordinate.classifier &&
          found.extension == coordinate.extension)
        return managed;
    }
    return std::nullopt;
  };
  for (const PomSection* section : managing_) {
    const PomSection::Management& management = section->management();
    if (const auto named = management.byName.find(coordinate.name, hashOfName); named != management.byName.end())
      if (auto managed = findAmong(named->second)) return managed;
    if (management.withComputedName.empty()) continue;
    if (auto managed = findAmong(management.withComputedName)) return managed;
  }
  return std::nullopt;
}

const EffectivePom::Imports& EffectivePom::imports() const {
  return imports_.get([&](Imports& all) {
    addImportsTo(all, 0);
    dropRepeats(all.gaps);
  });
}

void EffectivePom::addImportsTo(Imports& all, size_t depth) const {
  HashSet<std::string> seen;
  for (const PomSection* section : managing_) {
    for (const pugi::xml_node entry : section->management().imports) {
      const Coordinate wanted = readDependency(entry).coordinate;
      if (!seen.insert(wanted.keyWithoutVersion()).second) continue;
      const EffectivePom* bom = setting_.findBom(wanted);
      if (!bom) all.gaps.push_back("the BOM " + wanted.text() + " is not downloaded");
      if (!bom || depth >= deepestNesting || std::ranges::find(all.boms, bom) != all.boms.end()) continue;
      all.boms.push_back(bom);
      if (!bom->lineage_.gap.empty()) all.gaps.push_back(bom->lineage_.gap);
      bom->addImportsTo(all, depth + 1);
    }
  }
}

}  // namespace afv::build
