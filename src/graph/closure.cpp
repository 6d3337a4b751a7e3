#include "graph/closure.hpp"

#include <algorithm>
#include <utility>

#include "graph/digraph.hpp"
#include "support/hash_map.hpp"

namespace afv::graph {
namespace {

enum class Keep : uint8_t { No, AsContext, AsWanted };

std::vector<Keep> chooseNodes(const Scope& scope, std::span<const NodeIndex> wanted,
                              std::span<const NodeIndex> context) {
  std::vector<Keep> keep(scope.nodes.size());
  HashSet<const ClassDecl*> classes;
  for (const NodeIndex node : context) keep[node] = Keep::AsContext;
  for (const NodeIndex node : wanted) {
    keep[node] = Keep::AsWanted;
    classes.insert(scope.nodes[node].runningClass);
  }
  for (NodeIndex node = 0; node < scope.nodes.size(); ++node)
    if (scope.nodes[node].kind == NodeKind::Config && classes.contains(scope.nodes[node].runningClass))
      keep[node] = Keep::AsWanted;
  for (const Edge& edge : scope.edges)
    if (scope.nodes[edge.from].kind == NodeKind::Stub && keep[edge.to] == Keep::AsWanted)
      keep[edge.from] = Keep::AsWanted;
  return keep;
}

std::vector<GroupDependency> narrowGroups(const Scope& scope, std::span<const NodeIndex> newIndexes) {
  std::vector<GroupDependency> groups;
  for (const GroupDependency& group : scope.groupDependencies) {
    GroupDependency kept{.group = group.group};
    for (const NodeIndex member : group.members)
      if (newIndexes[member] != absent) kept.members.push_back(newIndexes[member]);
    for (size_t index = 0; index < group.dependents.size(); ++index) {
      if (newIndexes[group.dependents[index]] == absent) continue;
      kept.dependents.push_back(newIndexes[group.dependents[index]]);
      if (index < group.origins.size()) kept.origins.push_back(group.origins[index]);
    }
    // A group that merely lost its members would read as one that has none.
    if (!kept.dependents.empty() && kept.members.empty() == group.members.empty()) groups.push_back(std::move(kept));
  }
  return groups;
}

/// A test that is left out takes with it the method-level set-up and tear-down around it.
std::vector<Call> narrowLifecycle(const Scope& scope, std::span<const NodeIndex> newIndexes) {
  std::vector<Call> lifecycle;
  size_t settled = 0;
  bool isLastTestKept = true;
  for (const auto& [node, config] : scope.lifecycle) {
    const bool isKept = newIndexes[node] != absent;
    if (!config) {
      isLastTestKept = isKept;
      if (!isKept) lifecycle.resize(settled);
    }
    if (isKept && (isLastTestKept || config != ConfigKind::AfterMethod))
      lifecycle.push_back({newIndexes[node], config});
    if (config != ConfigKind::BeforeMethod) settled = lifecycle.size();
  }
  return lifecycle;
}

void dropDoubtsOfOtherClasses(Scope& scope) {
  HashSet<const ClassDecl*> shown;
  for (const TestNode& node : scope.nodes) shown.insert(node.runningClass);
  std::vector<std::string> doubts = std::exchange(scope.orderDoubts, {});
  auto classes = std::exchange(scope.doubtedClasses, {});
  for (size_t doubt = 0; doubt < doubts.size(); ++doubt) {
    if (std::ranges::none_of(classes[doubt], [&](const ClassDecl* type) { return shown.contains(type); })) continue;
    scope.orderDoubts.push_back(std::move(doubts[doubt]));
    scope.doubtedClasses.push_back(std::move(classes[doubt]));
  }
}

}  // namespace

std::vector<NodeIndex> withPrerequisites(const Scope& scope, std::span<const NodeIndex> nodes) {
  return reachableSteps(linksOf(scope, {.sequences = false}).build(Direction::ToPrerequisites), nodes);
}

std::vector<NodeIndex> withDependents(const Scope& scope, std::span<const NodeIndex> nodes) {
  return reachableSteps(linksOf(scope, {.sequences = false}).build(Direction::ToDependents), nodes);
}

std::vector<NodeIndex> directPrerequisites(const Scope& scope, std::span<const NodeIndex> nodes) {
  std::vector<bool> isAsked(scope.nodes.size());
  for (const NodeIndex node : nodes) isAsked[node] = true;
  std::vector<NodeIndex> needed;
  for (const Edge& edge : scope.edges)
    if (edge.kind == Edge::Kind::Dependency && isAsked[edge.to]) needed.push_back(edge.from);
  for (const GroupDependency& group : scope.groupDependencies)
    if (std::ranges::any_of(group.dependents, [&](NodeIndex node) -> bool { return isAsked[node]; }))
      needed.insert(needed.end(), group.members.begin(), group.members.end());
  std::ranges::sort(needed);
  needed.erase(std::ranges::unique(needed).begin(), needed.end());
  return needed;
}

Scope narrow(Scope scope, std::span<const NodeIndex> wanted, std::span<const NodeIndex> context) {
  const std::vector<Keep> keep = chooseNodes(scope, wanted, context);
  std::vector<NodeIndex> newIndexes(scope.nodes.size(), absent);
  NodeIndex kept = 0;
  for (NodeIndex node = 0; node < scope.nodes.size(); ++node)
    if (keep[node] != Keep::No) newIndexes[node] = kept++;
  scope.lifecycle = narrowLifecycle(scope, newIndexes);
  scope.groupDependencies = narrowGroups(scope, newIndexes);

  std::vector<TestNode> nodes = std::exchange(scope.nodes, {});
  for (NodeIndex node = 0; node < nodes.size(); ++node)
    if (keep[node] != Keep::No)
      scope.nodes.emplace_back(std::move(nodes[node])).isContext = keep[node] == Keep::AsContext;

  for (Edge& edge : scope.edges) {
    edge.from = newIndexes[edge.from];
    edge.to = newIndexes[edge.to];
  }
  std::erase_if(scope.edges, [](const Edge& edge) { return edge.from == absent || edge.to == absent; });

  const std::vector<NodeIndex> order = std::exchange(scope.order, {});
  std::vector<OrderReason> reasons = std::exchange(scope.orderReasons, {});
  for (size_t place = 0; place < order.size(); ++place) {
    if (newIndexes[order[place]] == absent) continue;
    scope.order.push_back(newIndexes[order[place]]);
    if (place < reasons.size()) scope.orderReasons.push_back(std::move(reasons[place]));
  }
  if (!scope.doubtedClasses.empty()) dropDoubtsOfOtherClasses(scope);
  return scope;
}

}  // namespace afv::graph
