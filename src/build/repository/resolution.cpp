// Turns a graph of dependencies into a class path, and says what is missing from it.

#include "build/repository/resolution.hpp"

#include <fmt/core.h>

#include <numeric>
#include <span>

#include "build/repository/dependency_graph.hpp"
#include "build/repository/placeholders.hpp"
#include "support/containers.hpp"
#include "support/text.hpp"

namespace afv::build {
namespace {

/// Maven lists each library before its own dependencies, and Gradle goes level by level.
std::vector<size_t> searchOrderOf(const std::deque<DependencyNode>& nodes, ConflictRule rule) {
  std::vector<size_t> order;
  if (rule == ConflictRule::Highest) {
    order.resize(nodes.size());
    std::iota(order.begin(), order.end(), 0);
  } else {
    for (std::vector<size_t> open = {0}; !open.empty();) {
      const std::vector<size_t>& children = nodes[order.emplace_back(open.back())].children;
      open.pop_back();
      open.insert(open.end(), children.rbegin(), children.rend());
    }
  }
  order.erase(order.begin());
  return order;
}

/// As "a, b, c and 4 more".
std::string firstFewOf(const std::vector<std::string>& names) {
  constexpr size_t mostNamed = 3;
  if (names.size() == 1) return names[0];
  if (names.size() <= mostNamed) return join(std::span(names).first(names.size() - 1), ", ") + " and " + names.back();
  return fmt::format("{} and {} more", join(std::span(names).first(mostNamed), ", "), names.size() - mostNamed);
}

void addGapOf(ClassPath& path, std::vector<std::string> names, std::string_view part, std::string_view fault) {
  dropRepeats(names);
  if (names.empty()) return;
  const bool isOne = names.size() == 1;
  path.gaps.push_back(
      fmt::format("the {}{} of {} {} {}", part, isOne ? "" : "s", firstFewOf(names), isOne ? "is" : "are", fault));
}

std::string findJarOf(const DependencyNode& node, const Libraries& libraries) {
  if (node.systemPath.empty()) return libraries.findFile(node.coordinate);
  const std::string path = libraries.machine().absolutePath(node.systemPath);
  return libraries.machine().exists(path) ? path : "";
}

}  // namespace

ClassPath resolveClassPath(const Libraries& libraries, const ResolutionRequest& request) {
  const std::deque<DependencyNode> nodes = collectDependencies(libraries, request);
  ClassPath path{.gaps = request.gaps};
  std::vector<std::string> withoutVersion;
  std::vector<std::string> withoutPom;
  std::vector<std::string> withoutJar;
  for (const size_t index : searchOrderOf(nodes, request.rule)) {
    const DependencyNode& node = nodes[index];
    const Coordinate& library = node.coordinate;
    append(path.gaps, node.gaps);
    if (!node.moduleFolder.empty()) {
      path.modules.push_back(node.moduleFolder);
      if (library.classifier == "tests") path.modulesWithTestJar.push_back(node.moduleFolder);
      continue;
    }
    const bool hasVersion = !library.version.empty() && firstPlaceholder(library.version).empty();
    if (node.lacksPom) (hasVersion ? withoutPom : withoutVersion).push_back(library.text());
    if (library.extension != "jar") continue;
    const std::string jar = request.findsJars ? findJarOf(node, libraries) : "";
    if (request.findsJars && jar.empty() && !node.lacksPom) withoutJar.push_back(library.text());
    path.artifacts.push_back({library.group, library.name, hasVersion ? library.version : "", jar, library.classifier});
  }
  // A version is missing because a parent or a BOM is, if one is.
  if (path.gaps.empty()) addGapOf(path, std::move(withoutVersion), "version", "not stated");
  addGapOf(path, std::move(withoutPom), "pom", "not downloaded");
  path.mayLackArtifacts = !path.gaps.empty();
  addGapOf(path, std::move(withoutJar), "jar", "not downloaded");
  for (std::string& gap : path.gaps) gap = validUtf8(gap);
  dropRepeats(path.gaps);
  dropRepeats(path.modules);
  if (!path.gaps.empty()) path.fetchCommand = request.fetchCommand;
  return path;
}

}  // namespace afv::build
