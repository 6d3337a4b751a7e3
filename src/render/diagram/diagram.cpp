// Turns a flow into cards and arrows, which have no positions yet.

#include "render/diagram/diagram.hpp"

#include <algorithm>
#include <ranges>

#include "graph/digraph.hpp"
#include "graph/hidden_edges.hpp"
#include "render/step_summary.hpp"
#include "support/hash_map.hpp"

namespace afv::render {
namespace {

/// Steps take the odd layers, which leaves one above each for groups.
uint32_t layerOfRow(uint32_t row) { return 2 * row + 1; }

class DiagramMaker {
 public:
  explicit DiagramMaker(const graph::Flow& flow)
      : flow_(flow), nextInCycle_(flow.steps.size(), graph::absent), marks_(flow.steps.size()) {
    for (const std::vector<graph::StepIndex>& cycle : flow.cycles)
      for (size_t place = 0; cycle.size() > 1 && place < cycle.size(); ++place)
        nextInCycle_[cycle[place]] = cycle[(place + 1) % cycle.size()];
  }

  Diagram make() {
    diagram_.whyLeftOut = whyFlowIsLeftOut(flow_);
    addConfiguration(flow_.setUp, Section::SetUp);
    diagram_.firstStep = static_cast<uint32_t>(diagram_.cards.size());
    std::vector<std::vector<std::string>> reads = graph::readsOfSteps(flow_);
    for (graph::StepIndex step = 0; step < flow_.steps.size(); ++step)
      addStep(flow_.steps[step], std::move(reads[step]));
    for (const graph::FlowEdge& edge : flow_.edges)
      diagram_.arrows.push_back({.from = cardOf(edge.from),
                                 .to = cardOf(edge.to),
                                 .kind = arrowKindOf(*edge.edge),
                                 .origin = edge.edge->origin,
                                 .edge = edge.edge,
                                 .isImplied = edge.isImplied,
                                 .isInCycle = nextInCycle_[edge.to] == edge.from});
    for (const graph::FlowGroup& group : flow_.groups) addGroup(group);
    addConfiguration(flow_.tearDown, Section::TearDown);
    return std::move(diagram_);
  }

 private:
  /// What a step is to the group that is being added.
  struct Mark {
    bool isMember = false;
    bool isDependent = false;
    bool isNeededInCycle = false;
  };

  uint32_t cardOf(graph::StepIndex step) const { return diagram_.firstStep + step; }

  void addConfiguration(const std::vector<Call>& calls, Section section) {
    for (const Call& call : calls) {
      const TestNode& node = flow_.scope->nodes[call.node];
      diagram_.cards.push_back({.kind = CardKind::Config,
                                .section = section,
                                .name = node.name(),
                                .node = &node,
                                .role = &flow_.role(call)});
    }
  }

  void addStep(const graph::FlowStep& step, std::vector<std::string> reads) {
    const TestNode& node = flow_.scope->nodes[step.node];
    if (const auto card = static_cast<uint32_t>(diagram_.cards.size()); node.selfDependency)
      diagram_.arrows.push_back({.from = card, .to = card, .origin = *node.selfDependency, .isInCycle = true});
    diagram_.cards.push_back({.kind = node.kind == NodeKind::Stub ? CardKind::Stub : CardKind::Test,
                              .section = step.isConnected ? Section::Connected : Section::Independent,
                              .name = node.name(),
                              .node = &node,
                              .layer = layerOfRow(step.row),
                              .position = step.position,
                              .isContext = step.isContext,
                              .saidOfFlow = diagram_.whyLeftOut,
                              .isOfOtherClass = node.runningClass != flow_.testClass,
                              .beyond = step.unshownNeeds,
                              .reads = std::move(reads)});
  }

  void addGroup(const graph::FlowGroup& group) {
    const auto card = static_cast<uint32_t>(diagram_.cards.size());
    for (const graph::StepIndex step : group.members) marks_[step].isMember = true;
    uint32_t topRow = graph::absent;
    for (const graph::StepIndex step : group.dependents) {
      const uint32_t next = nextInCycle_[step];
      const bool isInCycle = next != graph::absent && marks_[next].isMember;
      if (isInCycle) marks_[next].isNeededInCycle = true;
      marks_[step].isDependent = true;
      topRow = std::min(topRow, flow_.steps[step].row);
      diagram_.arrows.push_back({.from = card,
                                 .to = cardOf(step),
                                 .origin = dependentOrigin(*group.dependency, flow_.steps[step].node),
                                 .isInCycle = isInCycle});
    }
    for (const graph::StepIndex step : group.members) {
      // A step never waits for itself, so a lone dependent's own membership is no loop.
      if (marks_[step].isDependent && group.dependents.size() == 1) continue;
      diagram_.arrows.push_back({.from = cardOf(step),
                                 .to = card,
                                 .kind = ArrowKind::Membership,
                                 .origin = membershipOrigin(*group.dependency, flow_.node(step)),
                                 .isInCycle = marks_[step].isNeededInCycle});
    }
    for (const graph::StepIndex step : group.members) marks_[step] = {};
    for (const graph::StepIndex step : group.dependents) marks_[step] = {};
    diagram_.cards.push_back({.kind = CardKind::Group,
                              .name = group.dependency->group,
                              .layer = layerOfRow(topRow) - 1,
                              .size = static_cast<uint32_t>(group.dependency->members.size()),
                              .folded = group.foldedMembers,
                              .beyond = foldedTestsOf(group)});
  }

  /// A class's nodes are adjacent, so the first and the last tell whether there are several.
  UnshownNeeds foldedTestsOf(const graph::FlowGroup& group) const {
    if (group.foldedMembers == 0) return {};
    HashSet<NodeIndex> drawn;
    for (const graph::StepIndex step : group.members) drawn.insert(flow_.steps[step].node);
    const auto isFolded = [&](NodeIndex node) { return !drawn.contains(node); };
    const std::vector<NodeIndex>& members = group.dependency->members;
    const TestNode& first = flow_.scope->nodes[*std::ranges::find_if(members, isFolded)];
    const TestNode& last = flow_.scope->nodes[*std::ranges::find_if(std::views::reverse(members), isFolded)];
    return {group.foldedMembers, false, first.runningClass != last.runningClass, first.runningClass, first.method};
  }

  const graph::Flow& flow_;
  std::vector<uint32_t> nextInCycle_;
  std::vector<Mark> marks_;
  Diagram diagram_;
};

}  // namespace

ArrowKind arrowKindOf(const Edge& edge) {
  if (edge.kind == Edge::Kind::Hidden) return ArrowKind::Hidden;
  return edge.kind == Edge::Kind::Sequence ? ArrowKind::Sequence : ArrowKind::Dependency;
}

Location membershipOrigin(const GroupDependency& group, const TestNode& member) {
  const auto found = std::ranges::find(member.memberships, group.group, &Membership::group);
  return found == member.memberships.end() ? member.location : found->origin;
}

Location dependentOrigin(const GroupDependency& group, NodeIndex dependent) {
  auto found = std::ranges::lower_bound(group.dependents, dependent);
  if (found == group.dependents.end() || *found != dependent) found = std::ranges::find(group.dependents, dependent);
  const auto index = static_cast<size_t>(found - group.dependents.begin());
  return index < group.origins.size() ? group.origins[index] : Location{};
}

Diagram diagramOf(const graph::Flow& flow) { return DiagramMaker(flow).make(); }

}  // namespace afv::render
