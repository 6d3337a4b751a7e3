// Joins the classes that dependencies or a stated order hold together.
#include "shards/units.hpp"

#include "graph/hidden_edges.hpp"
#include "support/class_names.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <limits>
#include <map>
#include <utility>

namespace afv::shards {
namespace {

constexpr size_t noClass = std::numeric_limits<size_t>::max();

std::string describe(const Scope& scope, const Edge& edge) {
  if (edge.kind == Edge::Kind::Hidden) return graph::describeHiddenEdge(scope, edge);
  return fmt::format("{} needs {}", graph::shortIdOf(scope.nodes[edge.to]), graph::shortIdOf(scope.nodes[edge.from]));
}

/// A union-find over the top-level classes.
class ClassJoiner {
 public:
  void add(const Scope& scope, bool keepsStatedOrder) {
    classOfNode_.assign(scope.nodes.size(), noClass);
    size_t first = noClass;
    for (NodeIndex index = 0; index < scope.nodes.size(); ++index) {
      const TestNode& node = scope.nodes[index];
      if (node.kind != NodeKind::Test || !node.runs()) continue;
      const bool isOfLastClass =
          index > 0 && classOfNode_[index - 1] != noClass && scope.nodes[index - 1].runningClass == node.runningClass;
      const size_t own = classOfNode_[index] = isOfLastClass ? classOfNode_[index - 1] : numberOf(scope, node);
      tests_[own].push_back({&scope, &node});
      first = std::min(first, own);
    }
    for (const Edge& edge : scope.edges)
      if (edge.isNeed() && join(classOfNode_[edge.from], classOfNode_[edge.to])) note(edge.to, describe(scope, edge));
    for (const GroupDependency& group : scope.groupDependencies) joinGroup(scope, group);
    if (!keepsStatedOrder || !scope.suite.statesOrder) return;
    bool hasJoined = false;
    for (const size_t other : classOfNode_) hasJoined = join(first, other) || hasJoined;
    if (hasJoined) links_.emplace_back(first, fmt::format(R"(the <test> "{}" has preserve-order="true")", scope.name));
  }

  std::vector<Unit> takeUnits() {
    std::vector<Unit> units;
    std::vector<size_t> unitOfRoot(parents_.size(), noClass);
    for (const auto& [name, number] : numbers_) {
      size_t& place = unitOfRoot[rootOf(number)];
      if (place == noClass) {
        place = units.size();
        units.emplace_back();
      }
      units[place].classes.push_back({std::string(name.first), std::string(name.second)});
      units[place].tests.insert(units[place].tests.end(), tests_[number].begin(), tests_[number].end());
    }
    for (auto& [number, phrase] : links_) units[unitOfRoot[rootOf(number)]].links.push_back(std::move(phrase));
    return units;
  }

 private:
  size_t numberOf(const Scope& scope, const TestNode& node) {
    const auto [entry, isNew] =
        numbers_.try_emplace({scope.module, topLevelOf(node.startedClass().name)}, parents_.size());
    if (isNew) {
      parents_.push_back(entry->second);
      tests_.emplace_back();
    }
    return entry->second;
  }

  size_t rootOf(size_t number) {
    while (parents_[number] != number) number = parents_[number] = parents_[parents_[number]];
    return number;
  }

  /// Returns whether they were apart.
  bool join(size_t a, size_t b) {
    if (a == noClass || b == noClass || rootOf(a) == rootOf(b)) return false;
    parents_[rootOf(b)] = rootOf(a);
    return true;
  }

  void note(NodeIndex node, std::string phrase) { links_.emplace_back(classOfNode_[node], std::move(phrase)); }

  void joinGroup(const Scope& scope, const GroupDependency& group) {
    const auto dependent =
        std::ranges::find_if(group.dependents, [&](NodeIndex node) { return classOfNode_[node] != noClass; });
    if (dependent == group.dependents.end() || group.members.empty()) return;
    bool hasJoined = false;
    for (const std::vector<NodeIndex>* nodes : {&group.members, &group.dependents})
      for (const NodeIndex node : *nodes) hasJoined = join(classOfNode_[*dependent], classOfNode_[node]) || hasJoined;
    if (hasJoined)
      note(*dependent, fmt::format("{} needs the group {}", graph::shortIdOf(scope.nodes[*dependent]), group.group));
  }

  std::map<std::pair<std::string_view, std::string_view>, size_t> numbers_;  ///< By module and name.
  std::vector<size_t> parents_;
  std::vector<std::vector<ScopedTest>> tests_;
  std::vector<std::pair<size_t, std::string>> links_;
  std::vector<size_t> classOfNode_;  ///< For the scope that is being added.
};

}  // namespace

std::vector<Unit> unitsOf(std::span<const Scope> scopes, bool keepsStatedOrder) {
  ClassJoiner joiner;
  for (const Scope& scope : scopes) joiner.add(scope, keepsStatedOrder);
  return joiner.takeUnits();
}

}  // namespace afv::shards
