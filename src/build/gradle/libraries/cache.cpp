// Finds files in Gradle's cache, where each lies at GROUP/NAME/VERSION/CHECKSUM/FILE, and reads the `.module` files
// that Gradle prefers to poms.

#include "build/gradle/libraries/cache.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>
#include <span>

#include "support/containers.hpp"
#include "support/paths.hpp"

namespace afv::build {
namespace {

using MetadataJson = nlohmann::json;

const MetadataJson& fieldOf(const MetadataJson& object, const char* name) {
  static const MetadataJson missing;
  const auto found = object.find(name);
  return found == object.end() ? missing : *found;
}

std::string stringAt(const MetadataJson& object, const char* name) {
  const MetadataJson& field = fieldOf(object, name);
  return field.is_string() ? field.get<std::string>() : "";
}

std::span<const MetadataJson> itemsAt(const MetadataJson& object, const char* name) {
  const MetadataJson& field = fieldOf(object, name);
  return field.is_array() ? std::span(field.get_ref<const MetadataJson::array_t&>()) : std::span<const MetadataJson>();
}

std::string attributeOf(const MetadataJson& owner, const char* name) {
  return stringAt(fieldOf(owner, "attributes"), name);
}

Coordinate coordinateIn(const MetadataJson& entry) {
  Coordinate library{stringAt(entry, "group"), stringAt(entry, "module"), stringAt(entry, "version")};
  for (const char* strength : {"strictly", "requires", "prefers"})
    if (library.version.empty()) library.version = stringAt(fieldOf(entry, "version"), strength);
  library.classifier = stringAt(fieldOf(fieldOf(entry, "thirdPartyCompatibility"), "artifactSelector"), "classifier");
  return library;
}

/// A variant with capabilities that are not the library's own is an optional feature.
bool isForPlainJvm(const MetadataJson& variant, const Coordinate& library) {
  const auto capabilities = itemsAt(variant, "capabilities");
  const std::string usage = attributeOf(variant, "org.gradle.usage");
  const auto isOwn = [&](const MetadataJson& capability) { return stringAt(capability, "name") == library.name; };
  return (usage.empty() || usage == "java-runtime") && attributeOf(variant, "org.gradle.category") != "documentation" &&
         attributeOf(variant, "org.gradle.jvm.environment") != "android" &&
         attributeOf(variant, "org.gradle.dependency.bundling") != "shadowed" &&
         (capabilities.empty() || std::ranges::any_of(capabilities, isOwn));
}

ModuleMetadata readVariant(const MetadataJson& variant) {
  ModuleMetadata metadata{.hasJar = !itemsAt(variant, "files").empty()};
  if (const MetadataJson& elsewhere = fieldOf(variant, "available-at"); elsewhere.is_object())
    metadata.dependencies.push_back({coordinateIn(elsewhere)});
  for (const MetadataJson& entry : itemsAt(variant, "dependencies")) {
    if (attributeOf(entry, "org.gradle.category").ends_with("platform")) {
      metadata.platforms.push_back(coordinateIn(entry));
      continue;
    }
    Dependency& dependency = metadata.dependencies.emplace_back(Dependency{coordinateIn(entry)});
    for (const MetadataJson& excluded : itemsAt(entry, "excludes"))
      dependency.exclusions.push_back({stringAt(excluded, "group"), stringAt(excluded, "module")});
  }
  for (const MetadataJson& entry : itemsAt(variant, "dependencyConstraints"))
    metadata.constraints.push_back(coordinateIn(entry));
  return metadata;
}

}  // namespace

GradleCache::GradleCache(const Machine& machine, const std::string& userHome, std::vector<std::string> mavenLocal)
    : machine_(machine), mavenLocal_(machine, std::move(mavenLocal)) {
  if (!userHome.empty()) folders_.push_back(userHome + "/caches/modules-2/files-2.1/");
  if (const std::string shared = machine.variable("GRADLE_RO_DEP_CACHE"); !shared.empty())
    folders_.push_back(machine.absolutePath(shared) + "/modules-2/files-2.1/");
}

std::string GradleCache::find(const Coordinate& coordinate) const {
  if (!isSafeAsPath(coordinate)) return {};
  const std::string version = coordinate.group + '/' + coordinate.name + '/' + coordinate.version;
  const auto& files = filesOfVersion_.get(version, [&](std::vector<std::string>& paths) {
    for (const std::string& folder : folders_)
      for (const std::string& checksum : machine_.list(folder + version)) {
        const std::string below = joinPath(folder + version, checksum);
        for (const std::string& name : machine_.list(below)) paths.push_back(joinPath(below, name));
      }
  });
  const std::string wanted = coordinate.name + '-' + coordinate.version +
                             (coordinate.classifier.empty() ? "" : '-' + coordinate.classifier) + '.' +
                             coordinate.extension;
  const auto found = std::ranges::find(files, wanted, [](const std::string& path) { return fileNameOf(path); });
  return found == files.end() ? mavenLocal_.find(coordinate) : *found;
}

std::vector<std::string> GradleCache::versionsOf(const Coordinate& coordinate) const {
  std::vector<std::string> versions = mavenLocal_.versionsOf(coordinate);
  if (isSafeAsPath(coordinate))
    for (const std::string& folder : folders_)
      append(versions, machine_.list(folder + coordinate.group + '/' + coordinate.name));
  return versions;
}

const ModuleMetadata* GradleCache::findMetadata(const Coordinate& coordinate) const {
  const auto& metadata = metadata_.get(coordinate.text(), [&](std::optional<ModuleMetadata>& read) {
    const std::string path = find({coordinate.group, coordinate.name, coordinate.version, "", "module"});
    if (path.empty()) return;
    const MetadataJson document = MetadataJson::parse(machine_.read(path).text, nullptr, false);
    for (const MetadataJson& variant : itemsAt(document, "variants"))
      if (!read && isForPlainJvm(variant, coordinate)) read = readVariant(variant);
  });
  return metadata ? &*metadata : nullptr;
}

}  // namespace afv::build
