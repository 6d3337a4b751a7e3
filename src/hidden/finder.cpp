// Takes a scope from its classes' open fields to its hidden edges.

#include "hidden/finder.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include "graph/digraph.hpp"

namespace afv::hidden {
namespace {

void addEdges(Scope& scope, std::span<const Need> needs) {
  graph::DigraphBuilder links = graph::linksOf(scope);
  for (const Need& need : needs) links.addEdge(need.writer, need.reader);
  const std::vector<uint32_t> parts = graph::strongParts(links.build(graph::Direction::ToDependents).next);
  std::map<std::pair<NodeIndex, NodeIndex>, size_t> places;
  for (const Need& need : needs) {
    // Every cycle has an edge that goes against the running order.
    if (!need.isWriterEarlier && parts[need.writer] == parts[need.reader]) continue;
    const auto [place, isNew] = places.try_emplace({need.writer, need.reader}, scope.edges.size());
    if (isNew) scope.edges.push_back({need.writer, need.reader, Edge::Kind::Hidden, need.field.read});
    scope.edges[place->second].fields.push_back(need.field);
  }
}

}  // namespace

ClassSet withNeededClasses(const Scope& scope, ClassSet classes) {
  graph::DigraphBuilder links = graph::linksOf(scope);
  std::vector<NodeIndex> starts;
  for (NodeIndex node = 0; node < scope.nodes.size(); ++node) {
    if (classes.contains(scope.nodes[node].runningClass)) starts.push_back(node);
    if (node == 0 || scope.nodes[node - 1].runningClass != scope.nodes[node].runningClass) continue;
    links.addEdge(node - 1, node);
    links.addEdge(node, node - 1);
  }
  for (const NodeIndex node : graph::reachableSteps(links.build(graph::Direction::ToPrerequisites), starts))
    classes.insert(scope.nodes[node].runningClass);
  return classes;
}

std::vector<Sharing> Finder::sharingsOf(std::span<const ClassDecl* const> classes, const ClassTest& isWanted) const {
  return hidden::sharingsOf(index_, openFields_, classes, isWanted);
}

std::vector<Need> Finder::needsOf(const Scope& scope, std::span<const Sharing> sharings) const {
  return hidden::needsOf(index_, openFields_, scope, sharings);
}

std::vector<Need> Finder::needsOfWanted(const Scope& scope, std::span<const ClassDecl* const> classes,
                                        const ClassTest& isWanted) const {
  ClassSet needed;
  for (const ClassDecl* type : classes)
    if (isWanted(*type)) needed.insert(type);
  if (needed.empty()) return {};
  if (needed.size() < classes.size()) {
    needed = withNeededClasses(scope, std::move(needed));
    const auto isNeeded = [&](const ClassDecl& type) { return needed.contains(&type); };
    std::vector<Sharing> sharings = sharingsOf(classes, isNeeded);
    std::erase_if(sharings, [&](const Sharing& sharing) {
      return std::ranges::none_of(sharing.sharers, [&](const Sharer& it) { return isNeeded(it.code->declaration()); });
    });
    std::vector<Need> needs = needsOf(scope, sharings);
    std::erase_if(needs, [&](const Need& need) { return !isNeeded(*scope.nodes[need.reader].runningClass); });
    // A writer in a further class may need other writers in turn.
    if (std::ranges::all_of(needs, [&](const Need& need) { return isNeeded(*scope.nodes[need.writer].runningClass); }))
      return needs;
  }
  return needsOf(scope, sharingsOf(classes, [](const ClassDecl&) { return true; }));
}

void Finder::link(Scope& scope, const ClassTest& isWanted) const {
  std::vector<const ClassDecl*> classes;
  for (const TestNode& node : scope.nodes)
    if (classes.empty() || classes.back() != node.runningClass) classes.push_back(node.runningClass);
  link(scope, classes, isWanted);
}

std::vector<Need> Finder::link(Scope& scope, std::span<const ClassDecl* const> classes,
                               const ClassTest& isWanted) const {
  std::vector<Need> needs = needsOfWanted(scope, classes, isWanted);
  if (!needs.empty()) addEdges(scope, needs);
  return needs;
}

}  // namespace afv::hidden
