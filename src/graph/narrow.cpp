// Reduces a scope, or a whole analysis, to the steps that were asked for. closure.hpp and selector.hpp declare the
// calls.

#include <algorithm>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "graph/closure.hpp"
#include "graph/digraph.hpp"
#include "graph/prerequisites.hpp"
#include "graph/selector.hpp"
#include "support/hash_map.hpp"

namespace afv::graph {
namespace {

enum class Keep : uint8_t {
  No,
  AsConfiguration,  ///< A test that was not asked for, but is also set-up or tear-down of one that was.
  AsContext,
  AsWanted,
};

std::vector<Keep> chooseNodes(const Scope& scope, std::span<const NodeIndex> wanted,
                              std::span<const NodeIndex> context) {
  std::vector<Keep> keep(scope.nodes.size());
  HashSet<const ClassDecl*> classes;
  for (const NodeIndex node : context) keep[node] = Keep::AsContext;
  for (const NodeIndex node : wanted) {
    keep[node] = Keep::AsWanted;
    classes.insert(scope.nodes[node].runningClass);
  }
  for (NodeIndex index = 0; index < scope.nodes.size(); ++index) {
    const TestNode& node = scope.nodes[index];
    if (!classes.contains(node.runningClass)) continue;
    if (node.kind == NodeKind::Config)
      keep[index] = Keep::AsWanted;
    else if (!node.configRoles.empty() && keep[index] == Keep::No)
      keep[index] = Keep::AsConfiguration;
  }
  for (const Edge& edge : scope.edges)
    if (scope.nodes[edge.from].kind == NodeKind::Stub && keep[edge.to] == Keep::AsWanted)
      keep[edge.from] = Keep::AsWanted;
  return keep;
}

/// The node without all that it has as a test.
TestNode asConfiguration(const TestNode& test) {
  const bool isCalled = std::ranges::any_of(test.configRoles, &ConfigRole::runs);
  return {.id = test.id,
          .kind = NodeKind::Config,
          .whyNotRun = isCalled ? NotRunReason::None : test.configRoles.front().whyNotRun,
          .runningClass = test.runningClass,
          .method = test.method,
          .location = test.location,
          .params = test.params,
          .configRoles = test.configRoles};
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
std::vector<Call> narrowLifecycle(const Scope& scope, std::span<const Keep> keep,
                                  std::span<const NodeIndex> newIndexes) {
  std::vector<Call> lifecycle;
  size_t settled = 0;  // The calls after these are the set-up of a test that is yet to come.
  bool isLastTestKept = true;
  for (const auto& [node, config] : scope.lifecycle) {
    const bool isKept = keep[node] != Keep::No && (config || keep[node] != Keep::AsConfiguration);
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
  std::erase_if(scope.orderDoubts, [&](const OrderDoubt& doubt) {
    return !doubt.touchesAll() && (!doubt.isBetweenClasses || shown.size() <= 1) &&
           std::ranges::none_of(doubt.classes, [&](const ClassDecl* type) { return shown.contains(type); });
  });
}

/// Keeps the wanted nodes and their direct prerequisites, on which it notes how much more they need.
Scope narrowToNearest(const Scope& whole, std::span<const NodeIndex> wanted) {
  const std::vector<NodeIndex> context = directPrerequisites(whole, wanted);
  const std::vector<Keep> keep = chooseNodes(whole, wanted, context);
  const Prerequisites needs(whole);
  Scope scope = whole;
  for (const NodeIndex node : context)
    if (keep[node] == Keep::AsContext)
      scope.nodes[node].cutNeeds =
          needs.unshownOf(node, [&](NodeIndex from, NodeIndex) { return keep[from] >= Keep::AsContext; });
  return narrow(std::move(scope), wanted, context);
}

}  // namespace

Scope narrow(Scope scope, std::span<const NodeIndex> wanted, std::span<const NodeIndex> context) {
  const std::vector<Keep> keep = chooseNodes(scope, wanted, context);
  std::vector<NodeIndex> newIndexes(scope.nodes.size(), absent);
  NodeIndex kept = 0;
  for (NodeIndex node = 0; node < scope.nodes.size(); ++node)
    if (keep[node] != Keep::No) newIndexes[node] = kept++;
  scope.lifecycle = narrowLifecycle(scope, keep, newIndexes);
  // Links and the order are about tests, so they lose the nodes that stay only as configuration methods.
  for (NodeIndex node = 0; node < scope.nodes.size(); ++node) {
    if (keep[node] != Keep::AsConfiguration) continue;
    scope.nodes[node] = asConfiguration(scope.nodes[node]);
    newIndexes[node] = absent;
  }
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
  if (!scope.orderDoubts.empty()) dropDoubtsOfOtherClasses(scope);
  return scope;
}

Analysis narrow(const Analysis& analysis, const Selection& selection) {
  Analysis narrowed{.modules = analysis.modules, .declarations = analysis.declarations, .suites = analysis.suites};
  for (size_t index = 0; index < selection.size(); ++index) {
    const Scope& scope = analysis.scopes[index];
    if (!selection[index].empty()) narrowed.scopes.push_back(narrowToNearest(scope, selection[index]));
  }
  HashSet<StepIdView> ids;
  HashSet<std::string_view> files{""};
  for (const Scope& scope : narrowed.scopes) {
    files.insert(scope.suiteFile);
    for (const TestNode& node : scope.nodes) {
      if (node.isContext) continue;
      ids.insert(node.id);
      files.insert({node.location.file, node.runningClass->file});
    }
  }
  for (const Diagnostic& diagnostic : analysis.diagnostics)
    if (diagnostic.tests.empty()
            ? files.contains(diagnostic.file)
            : std::ranges::any_of(diagnostic.tests, [&](StepIdView id) { return ids.contains(id); }))
      narrowed.diagnostics.push_back(diagnostic);
  return narrowed;
}

}  // namespace afv::graph
