// Finds TestNG and JUnit among a module's direct and transitive dependencies.

#include "build/maven/test_libraries.hpp"

#include <algorithm>
#include <array>

#include "build/repository/dependency_graph.hpp"
#include "build/repository/maven_version.hpp"
#include "build/repository/placeholders.hpp"
#include "support/text.hpp"

namespace afv::build {
namespace {

bool isFrameworkGroup(std::string_view group) {
  return group == "org.testng" || group == "junit" || group.starts_with("org.junit.");
}

/// Why the node's own dependencies are not all known; empty if they are.
std::string gapOfNode(const DependencyNode& node) {
  if (!node.gaps.empty()) return node.gaps.front();
  return node.lacksPom ? "the pom of " + node.coordinate.text() + " is not downloaded" : "";
}

}  // namespace

bool soundsLikeTestLibrary(std::string_view name) {
  static constexpr std::array words = {"test", "junit", "jupiter", "spock", "serenity", "karate", "surefire"};
  return std::ranges::any_of(words, [&](const char* word) { return contains(name, word); });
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
  std::string anyGap;
  for (const DependencyNode& node : collectDependencies(reactor_.libraries(), reactor_.requestFor(module_))) {
    const Coordinate& library = node.coordinate;
    add(library);
    const std::string gap = gapOfNode(node);
    if (gap.empty() || isFrameworkGroup(library.group)) continue;
    if (anyGap.empty()) anyGap = gap;
    // Any library could bring a second framework, but only those for tests do. One that is made for TestNG does not.
    const bool isForTests =
        soundsLikeTestLibrary(library.group + ':' + library.name) && !contains(library.name, "testng");
    if (doubt_.empty() && isForTests) doubt_ = gap;
  }
  if (doubt_.empty() && versions_.empty()) doubt_ = anyGap;
}

}  // namespace afv::build
