// Turns a graph of dependencies into a class path, and says what is missing from it.

#include "build/repository/resolution.hpp"

#include <fmt/core.h>

#include <numeric>
#include <ranges>
#include <span>

#include "build/repository/dependency_graph.hpp"
#include "build/repository/placeholders.hpp"
#include "support/containers.hpp"
#include "support/text.hpp"

namespace afv::build {
namespace {

/// Maven lists each library before its own dependencies, and Gradle goes level by level.
std::vector<size_t> searchOrderOf(const std::vector<DependencyNode>& nodes, ConflictRule rule) {
  std::vector<size_t> order(nodes.size());
  if (rule == ConflictRule::Highest) {
    std::iota(order.begin(), order.end(), 0);
    return order;
  }
  // Each node takes as many places as there are nodes at or below it. A parent always comes before its children.
  std::vector<size_t> sizes(nodes.size(), 1);
  for (size_t node = nodes.size(); node-- > 0;)
    if (nodes[node].parent != DependencyNode::noParent) sizes[nodes[node].parent] += sizes[node];
  size_t nextAtTop = 0;
  std::vector<size_t> nextBelow(nodes.size());
  for (size_t node = 0; node < nodes.size(); ++node) {
    size_t& next = nodes[node].parent == DependencyNode::noParent ? nextAtTop : nextBelow[nodes[node].parent];
    order[next] = node;
    nextBelow[node] = next + 1;
    next += sizes[node];
  }
  return order;
}

/// As "a, b, c and 4 more".
std::string firstFewOf(const std::vector<const Coordinate*>& libraries) {
  constexpr size_t mostNamed = 3;
  std::vector<std::string> names;
  for (const Coordinate* library : libraries | std::views::take(mostNamed)) names.push_back(library->text());
  if (libraries.size() > mostNamed) names.push_back(fmt::format("{} more", libraries.size() - mostNamed));
  if (names.size() == 1) return names[0];
  return join(std::span(names).first(names.size() - 1), ", ") + " and " + names.back();
}

void addGapOf(ClassPath& path, std::vector<const Coordinate*> libraries, std::string_view part,
              std::string_view fault) {
  // Only files of one library that differ in their kind can have the same name.
  const auto isUsual = [](const Coordinate* file) { return file->classifier.empty() && file->extension == "jar"; };
  if (!std::ranges::all_of(libraries, isUsual)) dropRepeats(libraries, &Coordinate::text);
  if (libraries.empty()) return;
  const bool isOne = libraries.size() == 1;
  path.gaps.push_back(
      fmt::format("the {}{} of {} {} {}", part, isOne ? "" : "s", firstFewOf(libraries), isOne ? "is" : "are", fault));
}

std::string findJarOf(const DependencyNode& node, const Libraries& libraries) {
  if (node.systemPath.empty()) return libraries.findFile(*node.coordinate);
  const std::string path = libraries.machine().absolutePath(node.systemPath);
  return libraries.machine().exists(path) ? path : "";
}

}  // namespace

ClassPath resolveClassPath(const Libraries& libraries, const ResolutionRequest& request) {
  return classPathAlong(collectDependencies(libraries, request), libraries, request);
}

ClassPath classPathAlong(const DependencyGraph& graph, const Libraries& libraries, const ResolutionRequest& request) {
  const std::vector<DependencyNode>& nodes = graph.nodes;
  ClassPath path{.gaps = request.gaps};
  path.artifacts.reserve(nodes.size());
  std::vector<const Coordinate*> withoutVersion;
  std::vector<const Coordinate*> withoutPom;
  std::vector<const Coordinate*> withoutJar;
  for (const size_t index : searchOrderOf(nodes, request.rule)) {
    const DependencyNode& node = nodes[index];
    const Coordinate& library = *node.coordinate;
    for (const std::string& gap : node.gaps)
      if (path.gaps.empty() || path.gaps.back() != gap) path.gaps.push_back(gap);
    if (!node.moduleFolder.empty()) {
      path.modules.emplace_back(node.moduleFolder);
      if (library.classifier == "tests") path.modulesWithTestJar.emplace_back(node.moduleFolder);
      continue;
    }
    const bool hasVersion = !library.version.empty() && firstPlaceholder(library.version).empty();
    if (node.lacksPom) (hasVersion ? withoutPom : withoutVersion).push_back(&library);
    if (library.extension != "jar") continue;
    std::string jar = request.findsJars ? findJarOf(node, libraries) : "";
    if (request.findsJars && jar.empty() && !node.lacksPom) withoutJar.push_back(&library);
    path.artifacts.push_back(
        {library.group, library.name, hasVersion ? library.version : "", std::move(jar), library.classifier});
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
