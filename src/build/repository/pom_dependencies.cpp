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

Dependency EffectivePom::readDependency(const XmlElement& element) const {
  Dependency dependency;
  std::string type;
  for (const XmlElement& part : element) {
    const std::string_view name = part.name();
    std::string value = fill(part.text());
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
  for (const XmlElement& exclusion : element.child("exclusions"))
    if (exclusion.name() == "exclusion")
      dependency.exclusions.push_back({fill(textOf(exclusion, "groupId")), fill(textOf(exclusion, "artifactId"))});
  applyType(dependency.coordinate, type);
  return dependency;
}

/// Within a file, a later declaration takes the place of an earlier one. A parent only adds what is new.
std::vector<Dependency> EffectivePom::declaredDependencies() const {
  size_t most = 0;
  for (const PomSection* section : sections_) most += section->node.child("dependencies").size();
  // The keys point into the list, so that must not move.
  std::vector<Dependency> all;
  all.reserve(most);
  HashMap<LibraryKey, size_t> positions(2 * most);
  for (const PomFile* file : lineage_.files) {
    const size_t inheritedFrom = all.size();
    for (const PomSection* section : std::views::reverse(sections_)) {
      if (&section->file != file) continue;
      for (const XmlElement& element : section->node.child("dependencies")) {
        if (element.name() != "dependency") continue;
        Dependency& dependency = all.emplace_back(readDependency(element));
        const auto [known, isNew] = positions.try_emplace({&dependency.coordinate}, all.size() - 1);
        if (isNew) continue;
        if (known->second >= inheritedFrom) all[known->second] = std::move(dependency);
        all.pop_back();
      }
    }
  }
  return all;
}

const std::vector<Dependency>& EffectivePom::dependencies() const {
  return dependencies_.get([&](std::vector<Dependency>& all) {
    all = declaredDependencies();
    for (Dependency& dependency : all) {
      // What a library needs only for itself never reaches a class path, and its version may take many BOMs to find.
      if (!setting_.isModule && (dependency.scope == "test" || dependency.scope == "provided" || dependency.isOptional))
        continue;
      if (auto managed = findManaged(dependency.coordinate)) completeFrom(dependency, std::move(*managed));
    }
  });
}

std::optional<Dependency> EffectivePom::findManaged(const Coordinate& coordinate) const {
  const HashedName name(coordinate.name);
  if (auto own = findOwnManaged(coordinate, name)) return own;
  for (const EffectivePom* bom : imports().boms)
    if (auto imported = bom->findOwnManaged(coordinate, name)) return imported;
  return std::nullopt;
}

std::optional<Dependency> EffectivePom::findOwnManaged(const Coordinate& coordinate, const HashedName& name) const {
  const auto findAmong = [&](const std::vector<const XmlElement*>& entries) -> std::optional<Dependency> {
    for (const XmlElement* entry : std::views::reverse(entries)) {
      // Most computed names differ in their plain start.
      const std::string_view written = textOf(*entry, "artifactId");
      if (!coordinate.name.starts_with(written.substr(0, written.find('$')))) continue;
      if (written != coordinate.name && fill(written) != coordinate.name) continue;
      Dependency managed = readDependency(*entry);
      if (LibraryKey{&managed.coordinate} == LibraryKey{&coordinate}) return managed;
    }
    return std::nullopt;
  };
  for (const PomSection* section : managing_) {
    const PomSection::Management& management = section->management();
    if (const auto named = management.byName.find(name.text, name.hash); named != management.byName.end())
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
    if (!lineage_.gap.empty()) all.withGapOfParent.push_back(lineage_.gap);
    append(all.withGapOfParent, all.gaps);
  });
}

void EffectivePom::addImportsTo(Imports& all, size_t depth) const {
  HashSet<std::string> seen;
  for (const PomSection* section : managing_) {
    for (const XmlElement* entry : section->management().imports) {
      const Coordinate wanted = readDependency(*entry).coordinate;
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
