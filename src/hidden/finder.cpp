// Takes a scope from its classes' open fields to its hidden edges.

#include "hidden/finder.hpp"

#include <map>
#include <utility>

#include "graph/digraph.hpp"
#include "support/parallel.hpp"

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

Finder::Finder(workspace::Workspace& workspace, const Declarations& declarations)
    : index_(workspace, declarations), openFields_(index_) {
  parallelForSmall(declarations.classes.size(), [&](size_t number) {
    if (const ClassCode* code = index_.codeOf(*declarations.classes[number])) openFields_.of(*code);
  });
}

std::vector<Sharing> Finder::sharingsOf(std::span<const ClassDecl* const> classes) const {
  return hidden::sharingsOf(index_, openFields_, classes);
}

void Finder::link(Scope& scope) const {
  std::vector<const ClassDecl*> classes;
  for (const TestNode& node : scope.nodes)
    if (classes.empty() || classes.back() != node.runningClass) classes.push_back(node.runningClass);
  link(scope, sharingsOf(classes));
}

std::vector<Need> Finder::link(Scope& scope, std::span<const Sharing> sharings) const {
  std::vector<Need> needs = needsOf(index_, openFields_, scope, sharings);
  if (!needs.empty()) addEdges(scope, needs);
  return needs;
}

}  // namespace afv::hidden
