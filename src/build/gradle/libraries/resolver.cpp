// Resolves a Gradle class path: the highest version wins, among those that dependencies, platforms and constraints ask
// for. Libraries and projects bring platforms and constraints of their own, so it resolves again until none is new.

#include "build/gradle/libraries/resolver.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "build/repository/maven_version.hpp"
#include "build/repository/resolution.hpp"
#include "support/containers.hpp"
#include "support/glob.hpp"
#include "support/paths.hpp"
#include "support/text.hpp"

namespace afv::build {
namespace {

/// The versions that platforms and constraints ask for.
class VersionRules {
 public:
  explicit VersionRules(const Libraries& libraries) : libraries_(libraries) {}

  void addPlatform(const DeclaredDependencies::Platform& platform) {
    if (!seen_.insert(platform.bom.text()).second) return;
    hasChanged = true;
    if (const EffectivePom* bom = libraries_.findPom(platform.bom.pom()))
      boms_.emplace_back(bom, platform);
    else
      missingBoms.push_back(platform.bom);
  }

  void addConstraint(const Coordinate& library) { hasChanged |= raise(constraints_[nameOf(library)], library.version); }

  void addProject(const DeclaredDependencies& declared, bool isOwn) {
    for (const DeclaredDependencies::Platform& platform : declared.platforms)
      if (isOwn || !platform.yieldsToDeclared)
        addPlatform(platform);
      else
        addPlatform({platform.bom});
    for (const Coordinate& library : declared.constraints) addConstraint(library);
    if (!isOwn) return;
    for (const Coordinate& library : declared.forced) forced_[nameOf(library)] = library.version;
    if (std::ranges::none_of(declared.platforms, &DeclaredDependencies::Platform::yieldsToDeclared)) return;
    for (const Dependency& dependency : declared.dependencies)
      raise(stated_[nameOf(dependency.coordinate)], dependency.coordinate.version);
  }

  std::optional<Dependency> findManaged(const Coordinate& library) const {
    std::string version = versionIn(constraints_, library);
    for (const auto& [bom, platform] : boms_)
      if (const auto entry = bom->findManaged(library)) raise(version, entry->coordinate.version);
    if (version.empty()) return std::nullopt;
    return Dependency{{.version = std::move(version)}};
  }

  std::string findForced(const Coordinate& library) const {
    std::string version = versionIn(forced_, library);
    // Of Spring's BOMs the last one wins.
    for (auto next = boms_.rbegin(); next != boms_.rend() && version.empty(); ++next) {
      const auto& [bom, platform] = *next;
      const auto entry = platform.isEnforced ? bom->findManaged(library) : std::nullopt;
      if (entry && platform.yieldsToDeclared) version = versionIn(stated_, library);
      if (entry && platform.yieldsToDeclared && version.empty()) version = versionIn(constraints_, library);
      if (entry && version.empty()) version = entry->coordinate.version;
    }
    return version;
  }

  bool hasChanged = false;
  std::vector<Coordinate> missingBoms;

 private:
  using Versions = std::map<std::string, std::string>;

  static std::string nameOf(const Coordinate& library) { return library.group + ':' + library.name; }

  static std::string versionIn(const Versions& versions, const Coordinate& library) {
    const auto found = versions.empty() ? versions.end() : versions.find(nameOf(library));
    return found == versions.end() ? "" : found->second;
  }

  static bool raise(std::string& version, const std::string& other) {
    const bool isHigher = !other.empty() && (version.empty() || std::is_gt(compareVersions(other, version)));
    if (isHigher) version = other;
    return isHigher;
  }

  const Libraries& libraries_;
  std::set<std::string> seen_;
  std::vector<std::pair<const EffectivePom*, DeclaredDependencies::Platform>> boms_;
  Versions constraints_;
  Versions forced_;
  Versions stated_;
};

void addJarsBelow(std::vector<std::string>& jars, const Machine& machine, const std::string& folder,
                  const std::string& pattern, size_t levels) {
  for (const std::string& name : machine.list(folder)) {
    const std::string path = joinPath(folder, name);
    if (name.ends_with(".jar") && matchesGlob(pattern, path))
      jars.push_back(path);
    else if (levels > 0)
      addJarsBelow(jars, machine, path, pattern, levels - 1);
  }
}

std::vector<Artifact> localJars(const Machine& machine, const std::vector<std::string>& patterns,
                                std::vector<std::string>& gaps) {
  constexpr size_t deepestTree = 6;
  std::vector<std::string> jars;
  for (const std::string& written : patterns) {
    const std::string pattern = machine.absolutePath(written);
    if (const size_t wildcard = pattern.find('*'); wildcard != std::string::npos)
      addJarsBelow(
          jars, machine, pattern.substr(0, pattern.rfind('/', wildcard)), pattern,
          contains(std::string_view(pattern).substr(wildcard), "/") || pattern.ends_with("**") ? deepestTree : 0);
    else if (written.ends_with(".jar") && machine.exists(pattern))
      jars.push_back(pattern);
    else if (written.ends_with(".jar"))
      gaps.push_back("the jar " + written + " does not exist");
  }
  dropRepeats(jars);
  std::vector<Artifact> artifacts;
  artifacts.reserve(jars.size());
  for (const std::string& jar : jars) artifacts.push_back({.name = std::string(stemOf(jar)), .jar = jar});
  return artifacts;
}

}  // namespace

ClassPath GradleResolver::resolve(const DeclaredDependencies& declared, const ProjectLookup& findProject,
                                  bool findsJars) const {
  VersionRules rules(libraries_);
  rules.addProject(declared, true);
  ResolutionRequest request{
      .dependencies = declared.dependencies, .rule = ConflictRule::Highest, .gaps = declared.gaps, .findsJars = false};
  request.findManaged = [&](const Coordinate& library) { return rules.findManaged(library); };
  request.findForcedVersion = [&](const Coordinate& library) { return rules.findForced(library); };
  request.findModule = [&](const Coordinate& library) -> std::optional<SiblingModule> {
    if (library.group != groupOfProjects) return std::nullopt;
    const DeclaredDependencies& other = findProject(library.name);
    rules.addProject(other, false);
    static const std::string gap = "a project that it depends on has dependencies that are not written as plain values";
    return SiblingModule{library.name, other.dependencies, {&gap, other.gaps.empty() ? 0U : 1U}};
  };
  request.findDependencies = [&](const Coordinate& library) -> const std::vector<Dependency>* {
    const ModuleMetadata* metadata = cache_.findMetadata(library);
    if (!metadata) return nullptr;
    for (const Coordinate& bom : metadata->platforms) rules.addPlatform({bom});
    for (const Coordinate& constrained : metadata->constraints) rules.addConstraint(constrained);
    return &metadata->dependencies;
  };
  ClassPath path;
  do {
    rules.hasChanged = false;
    path = resolveClassPath(libraries_, request);
  } while (rules.hasChanged);

  for (const DeclaredDependencies::Platform& platform : declared.platforms)
    if (std::ranges::count(rules.missingBoms, platform.bom) > 0) {
      path.gaps.insert(path.gaps.begin(), "the BOM " + platform.bom.text() + " is not downloaded");
      path.mayLackArtifacts = true;
    }
  if (findsJars) addJars(path);
  std::vector<std::string> patterns = declared.jarPatterns;
  for (const std::string& folder : path.modules) append(patterns, findProject(folder).jarPatterns);
  // Gradle puts files before libraries.
  const std::vector<Artifact> files = localJars(libraries_.machine(), patterns, path.gaps);
  path.artifacts.insert(path.artifacts.begin(), files.begin(), files.end());
  return path;
}

/// A library that only names others has no jar.
void GradleResolver::addJars(ClassPath& path) const {
  std::vector<Artifact> artifacts;
  std::vector<std::string> missing;
  for (Artifact& artifact : path.artifacts) {
    const Coordinate library{artifact.group, artifact.name, artifact.version, artifact.classifier};
    artifact.jar = libraries_.findFile(library);
    if (artifact.jar.empty()) {
      const ModuleMetadata* metadata = cache_.findMetadata(library);
      const EffectivePom* pom = libraries_.findPom(library.pom());
      if (metadata ? !metadata->hasJar : pom && isOneOf(textOf(pom->file().root, "packaging"), {"pom", "aar"}))
        continue;
      if (metadata || pom) missing.push_back(library.text());
    }
    artifacts.push_back(std::move(artifact));
  }
  path.artifacts = std::move(artifacts);
  if (missing.size() == 1) path.gaps.push_back("the jar of " + missing[0] + " is not downloaded");
  if (missing.size() > 1)
    path.gaps.push_back("the jars of " + missing[0] + " and " +
                        counted(missing.size() - 1, "other library", "other libraries") + " are not downloaded");
}

}  // namespace afv::build
