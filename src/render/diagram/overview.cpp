// Makes the diagram of the dependencies between classes, which the panel shows beside its list of flows.

#include <algorithm>
#include <utility>

#include "graph/digraph.hpp"
#include "render/diagram/diagram.hpp"
#include "support/containers.hpp"
#include "support/hash_map.hpp"

namespace afv::render {
namespace {

/// A group that is spread over more classes than this is one card, without arrows from its members.
constexpr size_t mostMemberClasses = 12;
constexpr size_t mostListedCauses = 12;

class OverviewMaker {
 public:
  explicit OverviewMaker(const std::vector<graph::Flow>& flows)
      : flows_(flows), cardOfFlow_(flows.size(), graph::absent) {}

  Diagram make() {
    for (uint32_t next = 0; next < flows_.size();) {
      const Scope& scope = *flows_[next].scope;
      HashMap<const ClassDecl*, uint32_t> flowOfClass;
      for (; next < flows_.size() && flows_[next].scope == &scope; ++next) flowOfClass[flows_[next].testClass] = next;
      flowOfNode_.clear();
      for (const TestNode& node : scope.nodes) {
        const auto found = flowOfClass.find(node.runningClass);
        flowOfNode_.push_back(found == flowOfClass.end() ? graph::absent : found->second);
      }
      for (const Edge& edge : scope.edges) addEdge(scope, edge);
      for (const GroupDependency& group : scope.groupDependencies) addGroup(scope, group);
    }
    graph::DigraphBuilder builder(diagram_.cards.size());
    for (const Arrow& arrow : diagram_.arrows) builder.addEdge(arrow.from, arrow.to);
    const graph::Layering layering = graph::layerGraph(builder.build(graph::Direction::ToDependents));
    for (size_t card = 0; card < diagram_.cards.size(); ++card) diagram_.cards[card].layer = layering.layers[card];
    return std::move(diagram_);
  }

 private:
  uint32_t cardOf(uint32_t flow) {
    if (cardOfFlow_[flow] == graph::absent) {
      cardOfFlow_[flow] = static_cast<uint32_t>(diagram_.cards.size());
      diagram_.cards.push_back(
          {.kind = CardKind::Class, .name = withoutPackage(flows_[flow].testClass->name), .flow = flow});
    }
    return cardOfFlow_[flow];
  }

  void addCause(uint32_t from, uint32_t to, ArrowKind kind, const ArrowCause& cause) {
    const auto [known, isNew] = arrowBetween_.try_emplace((uint64_t{from} << 32U) ^ to, diagram_.arrows.size());
    if (isNew) diagram_.arrows.push_back({from, to, kind, cause.origin});
    Arrow& arrow = diagram_.arrows[known->second];
    // One declared dependency makes the arrow a plain one.
    if (kind == ArrowKind::Dependency) arrow.kind = kind;
    if (arrow.causes.size() < mostListedCauses)
      arrow.causes.push_back(cause);
    else
      ++arrow.moreCauses;
  }

  void addEdge(const Scope& scope, const Edge& edge) {
    const uint32_t from = flowOfNode_[edge.from];
    const uint32_t to = flowOfNode_[edge.to];
    if (from == to || from == graph::absent || to == graph::absent || !edge.isNeed()) return;
    const uint32_t upper = cardOf(from);
    addCause(upper, cardOf(to), arrowKindOf(edge), {&scope.nodes[edge.to], &scope.nodes[edge.from], edge.origin});
  }

  std::vector<uint32_t> flowsAmong(const std::vector<NodeIndex>& nodes) const {
    std::vector<uint32_t> flows;
    for (const NodeIndex node : nodes)
      if (flowOfNode_[node] != graph::absent) flows.push_back(flowOfNode_[node]);
    sortWithoutRepeats(flows);
    return flows;
  }

  void addGroup(const Scope& scope, const GroupDependency& group) {
    std::vector<uint32_t> members = flowsAmong(group.members);
    const std::vector<uint32_t> dependents = flowsAmong(group.dependents);
    if (members.empty() || dependents.empty() || (members.size() == 1 && members == dependents)) return;
    const auto size = static_cast<uint32_t>(group.members.size());
    const bool isFolded = members.size() > mostMemberClasses;
    if (isFolded) members.clear();
    const auto groupCard = static_cast<uint32_t>(diagram_.cards.size());
    diagram_.cards.push_back(
        {.kind = CardKind::Group, .name = group.group, .size = size, .folded = isFolded ? size : 0});
    for (const NodeIndex node : group.members)
      if (const TestNode& member = scope.nodes[node]; !isFolded && flowOfNode_[node] != graph::absent)
        addCause(cardOf(flowOfNode_[node]), groupCard, ArrowKind::Membership,
                 {&member, nullptr, membershipOrigin(group, member)});
    for (const NodeIndex node : group.dependents)
      if (const uint32_t flow = flowOfNode_[node]; flow != graph::absent && (members.size() != 1 || members[0] != flow))
        addCause(groupCard, cardOf(flow), ArrowKind::Dependency,
                 {&scope.nodes[node], nullptr, dependentOrigin(group, node)});
  }

  const std::vector<graph::Flow>& flows_;
  std::vector<uint32_t> cardOfFlow_;
  std::vector<uint32_t> flowOfNode_;  ///< In the current scope.
  HashMap<uint64_t, size_t> arrowBetween_;
  Diagram diagram_;
};

}  // namespace

Diagram overviewOf(const std::vector<graph::Flow>& flows) { return OverviewMaker(flows).make(); }

}  // namespace afv::render
