// Finds TestNG and JUnit among a module's direct and transitive dependencies.

#include "build/maven/test_libraries.hpp"

#include <algorithm>
#include <array>
#include <iterator>

#include "build/repository/dependency_graph.hpp"
#include "build/repository/maven_version.hpp"
#include "build/repository/placeholders.hpp"
#include "build/repository/test_library_names.hpp"
#include "support/text.hpp"

namespace afv::build {
namespace {

/// Why the node's own dependencies are not all known.
std::string gapOfNode(const DependencyNode& node) {
  return node.gaps.empty() ? "the pom of " + node.coordinate->text() + " is not downloaded" : node.gaps.front();
}

std::string scopeOf(const EffectivePom& module, const Dependency& dependency) {
  return dependency.scope.empty() ? module.findManaged(dependency.coordinate).value_or(Dependency()).scope
                                  : dependency.scope;
}

bool mayBringFramework(const EffectivePom& module, const XmlElement& dependency) {
  return std::ranges::any_of(std::array{"artifactId", "type", "classifier"}, [&](const char* part) {
    const std::string text = module.fill(textOf(dependency, part));
    return soundsLikeTestLibrary(text) || !firstPlaceholder(text).empty();
  });
}

/// Whether the section, if it is active, may give the main code a library for tests.
bool mayGiveFrameworkToMainCode(const EffectivePom& module, const PomSection& section) {
  for (const XmlElement& element : section.node.child("dependencies"))
    if (mayBringFramework(module, element) &&
        (contains(textOf(element, "scope"), "${") || scopeOf(module, module.readDependency(element)) != "test"))
      return true;
  if (section.profileId().empty()) return false;
  // A profile may change the scope of what other sections declare.
  return std::ranges::any_of(
      section.node.child("dependencyManagement").child("dependencies"),
      [&](const XmlElement& entry) { return textOf(entry, "scope") != "test" && mayBringFramework(module, entry); });
}

}  // namespace

bool hasFrameworksOnlyForTests(const Reactor& reactor, const EffectivePom& module, bool hasTests) {
  for (const PomFile* file : module.lineage().files)
    for (const PomSection& section : file->sections)
      if (mayGiveFrameworkToMainCode(module, section)) return false;
  const std::vector<Dependency>& declared = module.dependencies();
  const auto isFramework = [](const Dependency& dependency) { return isFrameworkGroup(dependency.coordinate.group); };
  if (std::ranges::any_of(declared, isFramework)) return true;
  // A parent that cannot be read may give a framework to all the code of a module that declares none.
  if (!module.lineage().gap.empty()) return false;
  if (hasTests && std::ranges::none_of(declared, mayBeTestLibrary, &Dependency::coordinate)) return false;
  std::vector<Dependency> ofMain;
  std::ranges::copy_if(declared, std::back_inserter(ofMain), [](const Dependency& own) { return own.scope != "test"; });
  return std::ranges::none_of(reactor.follow(module, ofMain).nodes,
                              [](const DependencyNode& node) { return mayBeTestLibrary(*node.coordinate); });
}

TestLibraries::TestLibraries(const Reactor& reactor, const EffectivePom& module) : reactor_(reactor), module_(module) {
  for (const Dependency& dependency : module.dependencies()) add(dependency.coordinate);
}

std::string TestLibraries::definiteVersionOf(const Coordinate& library) const {
  if (isVersionRange(library.version)) return reactor_.libraries().highestVersion(library, {library.version});
  return firstPlaceholder(library.version).empty() ? library.version : "";
}

std::string TestLibraries::managedTestNgVersion() const {
  const std::optional<Dependency> managed = module_.findManaged({"org.testng", "testng"});
  return managed ? definiteVersionOf(managed->coordinate) : "";
}

void TestLibraries::add(const Coordinate& library) {
  if (!isFrameworkGroup(library.group)) return;
  const std::string version = definiteVersionOf(library);
  versions_[library.group + ':' + library.name] = version;
  // What JUnit's own libraries bring is known without their poms.
  if (library.name == "junit-jupiter") versions_.emplace("org.junit.jupiter:junit-jupiter-engine", version);
  if (library.group == "org.junit.jupiter") versions_.emplace("org.junit.jupiter:junit-jupiter-api", version);
  if (library.group.starts_with("org.junit.")) versions_.emplace("org.junit.platform:junit-platform-commons", "");
  if (library.name.ends_with("-engine") || library.name == "junit-jupiter" || library.name == "junit-platform-launcher")
    versions_.emplace("org.junit.platform:junit-platform-engine", "");
}

std::optional<std::string> TestLibraries::findVersion(const std::string& library) {
  if (!versions_.contains(library)) followDependencies();
  const auto found = versions_.find(library);
  return found == versions_.end() ? std::nullopt : std::optional(found->second);
}

const std::string& TestLibraries::doubt() {
  followDependencies();
  return doubt_;
}

void TestLibraries::followDependencies() {
  if (isFollowed_) return;
  isFollowed_ = true;
  doubt_ = module_.lineage().gap;
  const DependencyNode* firstWithGap = nullptr;
  for (const DependencyNode& node : reactor_.graphOf(module_).nodes) {
    const Coordinate& library = *node.coordinate;
    add(library);
    if (!doubt_.empty() || (node.gaps.empty() && !node.lacksPom) || isFrameworkGroup(library.group)) continue;
    if (!firstWithGap) firstWithGap = &node;
    // Any library could bring a second framework, but only those for tests do. One that is made for TestNG does not.
    if ((soundsLikeTestLibrary(library.group) || soundsLikeTestLibrary(library.name)) &&
        !contains(library.name, "testng"))
      doubt_ = gapOfNode(node);
  }
  if (doubt_.empty() && versions_.empty() && firstWithGap) doubt_ = gapOfNode(*firstWithGap);
}

}  // namespace afv::build
