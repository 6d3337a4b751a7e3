// Divides a scope into flows, one for each class, and chooses the prerequisites from other classes that each shows.

#include "graph/flow.hpp"

#include <algorithm>
#include <iterator>
#include <tuple>

#include "graph/digraph.hpp"
#include "graph/flow_shape.hpp"
#include "graph/prerequisites.hpp"
#include "support/hash_map.hpp"
#include "support/parallel.hpp"

namespace afv::graph {
namespace {

/// A group with more members than this in other classes has them folded.
constexpr size_t mostOutsideMembers = 4;
/// How many steps of context a flow shows beyond its direct prerequisites.
constexpr size_t mostFurtherContext = 4;
/// A step may be context to thousands of flows, so its own links are followed only if they are this few.
constexpr size_t mostContextLinks = 16;

/// For each node, where it stands in the order.
std::vector<uint32_t> placesInOrder(const Scope& scope) {
  std::vector<uint32_t> places(scope.nodes.size(), absent);
  for (uint32_t place = 0; place < scope.order.size(); ++place) places[scope.order[place]] = place;
  return places;
}

uint64_t keyOf(const Call& call) { return (uint64_t{call.node} << 8U) + static_cast<uint8_t>(*call.config); }

/// For each role of each configuration method that is called, where it first stands in the lifecycle.
HashMap<uint64_t, uint32_t> placesInLifecycle(const Scope& scope) {
  HashMap<uint64_t, uint32_t> places;
  for (uint32_t place = 0; place < scope.lifecycle.size(); ++place)
    if (scope.lifecycle[place].config) places.try_emplace(keyOf(scope.lifecycle[place]), place);
  return places;
}

/// Builds the flows of a scope, each in time proportional to its own size.
class FlowBuilder {
 public:
  explicit FlowBuilder(const Scope& scope) : scope_(scope) {}

  /// The nodes from `first` up to `end` are those of one class.
  Flow build(NodeIndex first, NodeIndex end) {
    flow_ = {.scope = &scope_, .testClass = scope_.nodes[first].runningClass};
    for (NodeIndex node = first; node < end; ++node) {
      for (const ConfigRole& role : scope_.nodes[node].configRoles)
        (isSetUp(role.kind) ? flow_.setUp : flow_.tearDown).push_back({node, role.kind});
      addStep(node);
    }
    sortConfiguration(flow_.setUp);
    sortConfiguration(flow_.tearDown);
    const size_t ownCount = flow_.steps.size();
    addDirectContext();
    addFurtherContext(ownCount);
    sortSteps();
    for (StepIndex step = 0; step < flow_.steps.size(); ++step) addLinks(step);
    fillGroupMembers();
    for (FlowStep& step : flow_.steps)
      if (step.isContext) step.unshownNeeds = unshownNeedsOf(step.node);

    for (const FlowStep& step : flow_.steps) stepOf_[step.node] = absent;
    shapeFlow(flow_);
    // A cycle that TestNG refuses has no running order, and numbers would contradict the arrows.
    if (!flow_.cycles.empty() && !scope_.orderIsCertain())
      for (FlowStep& step : flow_.steps) step.position = 0;
    return std::move(flow_);
  }

 private:
  bool isOwn(NodeIndex node) const { return scope_.nodes[node].runningClass == flow_.testClass; }
  bool hasFewLinks(NodeIndex node) const {
    return needs_.edges[node].size() + needs_.groups[node].size() <= mostContextLinks;
  }

  void addStep(NodeIndex node) {
    if (stepOf_[node] != absent || scope_.nodes[node].kind == NodeKind::Config) return;
    stepOf_[node] = static_cast<StepIndex>(flow_.steps.size());
    flow_.steps.push_back({.node = node, .isContext = !isOwn(node) || scope_.nodes[node].isContext});
  }

  void addDirectContext() {
    const size_t ownCount = flow_.steps.size();
    for (size_t step = 0; step < ownCount; ++step) {
      const NodeIndex node = flow_.steps[step].node;
      for (const uint32_t index : needs_.edges[node])
        if (scope_.edges[index].isNeed()) addStep(scope_.edges[index].from);
      for (const uint32_t group : needs_.groups[node])
        if (flowGroupOf_[group] == absent) addGroupWithMembers(group);
    }
  }

  void addGroupWithMembers(uint32_t group) {
    const std::vector<NodeIndex>& members = addGroup(group).dependency->members;
    // The search stops at the first member too many, so a big group costs no more than the class's own part of it.
    size_t outside = 0;
    for (const NodeIndex member : members) {
      if (!isOwn(member)) ++outside;
      if (outside > mostOutsideMembers) return;
    }
    for (const NodeIndex member : members) addStep(member);
  }

  /// Breadth first, so the nearest come first.
  void addFurtherContext(size_t ownCount) {
    const size_t limit = flow_.steps.size() + mostFurtherContext;
    for (size_t step = ownCount; step < flow_.steps.size() && flow_.steps.size() < limit; ++step) {
      const NodeIndex node = flow_.steps[step].node;
      if (!hasFewLinks(node)) continue;
      for (const uint32_t index : needs_.edges[node])
        if (scope_.edges[index].isNeed() && flow_.steps.size() < limit) addStep(scope_.edges[index].from);
      for (const uint32_t group : needs_.groups[node])
        if (flowGroupOf_[group] == absent &&
            flow_.steps.size() + scope_.groupDependencies[group].members.size() <= limit)
          addGroupWithMembers(group);
    }
  }

  void sortConfiguration(std::vector<Call>& calls) const {
    std::ranges::sort(calls, {}, [&](const Call& call) {
      const auto place = lifecyclePlaces_.find(keyOf(call));
      return std::tuple(*call.config, place == lifecyclePlaces_.end() ? absent : place->second, call.node);
    });
  }

  void sortSteps() {
    std::ranges::sort(flow_.steps, {}, [&](const FlowStep& step) {
      const TestNode& node = scope_.nodes[step.node];
      return std::tuple(!step.isContext, node.kind == NodeKind::Stub, !node.runs(), orderPlaces_[step.node], step.node);
    });
    std::vector<FlowStep*> ordered;
    for (StepIndex index = 0; index < flow_.steps.size(); ++index) {
      FlowStep& step = flow_.steps[index];
      stepOf_[step.node] = index;
      if (isOwn(step.node) && orderPlaces_[step.node] != absent) ordered.push_back(&step);
    }
    std::ranges::sort(ordered, {}, [&](const FlowStep* step) { return orderPlaces_[step->node]; });
    for (uint32_t place = 0; place < ordered.size(); ++place) ordered[place]->position = place + 1;
  }

  void addEdge(const Edge& edge) {
    if (stepOf_[edge.from] != absent && stepOf_[edge.to] != absent)
      flow_.edges.push_back({.from = stepOf_[edge.from], .to = stepOf_[edge.to], .edge = &edge});
  }

  void addLinks(StepIndex step) {
    const NodeIndex node = flow_.steps[step].node;
    if (!isOwn(node) && !hasFewLinks(node)) return;
    for (const uint32_t index : needs_.edges[node]) addEdge(scope_.edges[index]);
    for (const uint32_t group : needs_.groups[node])
      if (flowGroupOf_[group] != absent) flow_.groups[flowGroupOf_[group]].dependents.push_back(step);
    if (!isOwn(node)) return;
    for (const uint32_t index : edgesFrom_[node])
      if (const Edge& edge = scope_.edges[index]; !isOwn(edge.to) && !hasFewLinks(edge.to)) addEdge(edge);
  }

  FlowGroup& addGroup(uint32_t group) {
    flowGroupOf_[group] = static_cast<uint32_t>(flow_.groups.size());
    return flow_.groups.emplace_back(FlowGroup{.dependency = &scope_.groupDependencies[group]});
  }

  void fillGroupMembers() {
    if (flow_.groups.empty()) return;
    for (StepIndex step = 0; step < flow_.steps.size(); ++step)
      for (const uint32_t group : memberships_[flow_.steps[step].node])
        if (flowGroupOf_[group] != absent) flow_.groups[flowGroupOf_[group]].members.push_back(step);
    for (FlowGroup& group : flow_.groups) {
      group.foldedMembers = static_cast<uint32_t>(group.dependency->members.size() - group.members.size());
      flowGroupOf_[static_cast<size_t>(group.dependency - scope_.groupDependencies.data())] = absent;
    }
  }

  UnshownNeeds unshownNeedsOf(NodeIndex node) const {
    // The class's own steps have all their links drawn, or folded into a group that says so.
    if (isOwn(node)) return scope_.nodes[node].cutNeeds;
    UnshownNeeds needs = needs_.unshownOf(node, [&](NodeIndex from, NodeIndex to) {
      return stepOf_[from] != absent && (to != node || isOwn(from) || hasFewLinks(node));
    });
    const UnshownNeeds& cut = scope_.nodes[node].cutNeeds;
    if (needs.count == 0) return cut;
    needs.count += cut.count;
    needs.isPartCounted |= cut.isPartCounted;
    needs.spansClasses |= cut.spansClasses || (cut.count > 0 && cut.nearestClass != needs.nearestClass);
    return needs;
  }

  const Scope& scope_;
  Prerequisites needs_{scope_};
  Adjacency edgesFrom_ = edgesByNode(scope_, &Edge::from);
  Adjacency memberships_ = groupsByNode(scope_, &GroupDependency::members);
  std::vector<uint32_t> orderPlaces_ = placesInOrder(scope_);
  HashMap<uint64_t, uint32_t> lifecyclePlaces_ = placesInLifecycle(scope_);

  // The flow being built, and where the scope's nodes and groups are in it.
  Flow flow_;
  std::vector<StepIndex> stepOf_ = std::vector<StepIndex>(scope_.nodes.size(), absent);
  std::vector<uint32_t> flowGroupOf_ = std::vector<uint32_t>(scope_.groupDependencies.size(), absent);
};

}  // namespace

std::vector<Flow> flowsOf(const Scope& scope) {
  FlowBuilder builder(scope);
  std::vector<Flow> flows;
  for (NodeIndex first = 0, end = 0; first < scope.nodes.size(); first = end) {
    bool isAskedFor = false;
    for (; end < scope.nodes.size() && scope.nodes[end].runningClass == scope.nodes[first].runningClass; ++end)
      isAskedFor = isAskedFor || (scope.nodes[end].kind == NodeKind::Test && !scope.nodes[end].isContext);
    if (isAskedFor) flows.push_back(builder.build(first, end));
  }
  return flows;
}

std::vector<Flow> allFlows(std::span<const Scope> scopes) {
  std::vector<std::vector<Flow>> byScope(scopes.size());
  parallelFor(scopes.size(), [&](size_t scope) { byScope[scope] = flowsOf(scopes[scope]); });
  std::vector<Flow> flows;
  for (std::vector<Flow>& some : byScope) std::ranges::move(some, std::back_inserter(flows));
  return flows;
}

std::vector<NodeIndex> ownTestsOf(const Flow& flow) {
  std::vector<NodeIndex> tests;
  for (const FlowStep& step : flow.steps)
    if (!step.isContext && flow.scope->nodes[step.node].kind == NodeKind::Test) tests.push_back(step.node);
  return tests;
}

std::string shortIdOf(const TestNode& node) { return StepId(withoutPackage(node.className()), node.name()).text(); }

std::string_view unknownBaseOf(const ClassDecl& testClass) {
  const ClassDecl* top = &testClass;
  while (top->superclass) top = top->superclass;
  return top->unknownSuperclass;
}

}  // namespace afv::graph
