// Joins scopes that run one after another, such as the classes that a build gives a JVM each.

#include "graph/concatenate.hpp"

#include <algorithm>
#include <map>
#include <string_view>
#include <utility>

#include "support/containers.hpp"
#include "support/hash_map.hpp"

namespace afv::graph {
namespace {

/// For each part, the index that each of its nodes has in the whole.
using NewIndexes = std::vector<std::vector<NodeIndex>>;

/// Several parts can have a node of one id, such as a suite's set-up. They become one, and each class stays together.
NewIndexes joinNodes(std::vector<Scope>& parts, std::vector<TestNode>& nodes) {
  struct Source {
    size_t part;
    NodeIndex node;
  };
  std::vector<std::vector<Source>> byClass;
  HashMap<const ClassDecl*, size_t> placeOfClass;
  NewIndexes newIndexes(parts.size());
  for (size_t part = 0; part < parts.size(); ++part) {
    newIndexes[part].resize(parts[part].nodes.size());
    for (NodeIndex node = 0; node < parts[part].nodes.size(); ++node) {
      const auto [place, isNew] = placeOfClass.try_emplace(parts[part].nodes[node].runningClass, byClass.size());
      if (isNew) byClass.emplace_back();
      byClass[place->second].push_back({part, node});
    }
  }
  for (const std::vector<Source>& sources : byClass) {
    std::map<StepId, NodeIndex> indexOfId;
    for (const auto& [part, index] : sources) {
      TestNode& node = parts[part].nodes[index];
      const auto [known, isNew] = indexOfId.try_emplace(node.id, static_cast<NodeIndex>(nodes.size()));
      newIndexes[part][index] = known->second;
      if (isNew)
        nodes.push_back(std::move(node));
      else
        for (ConfigRole& role : node.configRoles) nodes[known->second].addRole(std::move(role));
    }
  }
  return newIndexes;
}

void addDoubts(std::vector<OrderDoubt>& all, HashMap<std::string, size_t>& placeOfSentence, Scope& part) {
  for (OrderDoubt& doubt : part.orderDoubts) {
    // A doubt about all of one part says nothing of the others.
    if (doubt.touchesAll())
      for (const TestNode& node : part.nodes)
        if (doubt.classes.empty() || doubt.classes.back() != node.runningClass)
          doubt.classes.push_back(node.runningClass);
    const auto [place, isNew] = placeOfSentence.try_emplace(doubt.sentence, all.size());
    if (isNew) all.push_back({doubt.sentence});
    append(all[place->second].classes, std::move(doubt.classes));
    all[place->second].isBetweenClasses |= doubt.isBetweenClasses;
  }
}

void addLinks(Scope& whole, Scope& part, const std::vector<NodeIndex>& newIndexes, HashSet<uint64_t>& edges) {
  for (Edge edge : part.edges) {
    edge.from = newIndexes[edge.from];
    edge.to = newIndexes[edge.to];
    if (edges.insert((uint64_t{edge.from} << 32U) ^ edge.to).second) whole.edges.push_back(edge);
  }
  for (GroupDependency& group : part.groupDependencies) {
    for (std::vector<NodeIndex>* side : {&group.members, &group.dependents})
      for (NodeIndex& node : *side) node = newIndexes[node];
    std::ranges::sort(group.members);
    whole.groupDependencies.push_back(std::move(group));
  }
}

}  // namespace

Scope concatenate(std::vector<Scope> parts) {
  Scope& first = parts.front();
  if (parts.size() == 1) return std::move(first);
  Scope whole{.name = first.name,
              .framework = first.framework,
              .frameworkVersion = first.frameworkVersion,
              .module = first.module,
              .parallel = first.parallel};
  HashMap<std::string, size_t> placeOfSentence;
  for (Scope& part : parts) addDoubts(whole.orderDoubts, placeOfSentence, part);
  const NewIndexes newIndexes = joinNodes(parts, whole.nodes);
  HashSet<uint64_t> edges;
  std::vector<bool> isInOrder(whole.nodes.size());
  for (size_t index = 0; index < parts.size(); ++index) {
    Scope& part = parts[index];
    addLinks(whole, part, newIndexes[index], edges);
    for (const auto& [node, config] : part.lifecycle) whole.lifecycle.push_back({newIndexes[index][node], config});
    for (size_t place = 0; place < part.order.size(); ++place) {
      const NodeIndex node = newIndexes[index][part.order[place]];
      if (isInOrder[node]) continue;
      isInOrder[node] = true;
      whole.order.push_back(node);
      if (part.orderReasons.empty()) continue;
      const bool opensLaterPart = place == 0 && whole.order.size() > 1;
      whole.orderReasons.push_back(opensLaterPart
                                       ? OrderReason{OrderReason::Cause::ClassOrder, "first in the next class"}
                                       : std::move(part.orderReasons[place]));
    }
  }
  return whole;
}

}  // namespace afv::graph
