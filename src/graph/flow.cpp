#include "graph/flow.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <tuple>

#include "graph/digraph.hpp"
#include "graph/flow_shape.hpp"
#include "support/text.hpp"

namespace afv::graph {
namespace {

/// A group with more members than this in other classes has them folded.
constexpr size_t mostOutsideMembers = 4;
/// How many steps of context a flow shows beyond its direct prerequisites.
constexpr size_t mostFurtherContext = 4;
/// A step may be context to thousands of flows, so its own links are followed only if they are this few.
constexpr size_t mostContextLinks = 16;

Adjacency edgesByNode(const Scope& scope, NodeIndex Edge::* end) {
  std::vector<Arc> arcs;
  arcs.reserve(scope.edges.size());
  for (uint32_t edge = 0; edge < scope.edges.size(); ++edge) arcs.push_back({scope.edges[edge].*end, edge});
  return {scope.nodes.size(), arcs};
}

Adjacency groupsByNode(const Scope& scope, std::vector<NodeIndex> GroupDependency::* side) {
  std::vector<Arc> arcs;
  for (uint32_t group = 0; group < scope.groupDependencies.size(); ++group)
    for (const NodeIndex node : scope.groupDependencies[group].*side) arcs.push_back({node, group});
  return {scope.nodes.size(), arcs};
}

/// For each node, where it first stands in the sequence.
std::vector<uint32_t> firstPlaces(const Scope& scope, const std::vector<NodeIndex>& sequence) {
  std::vector<uint32_t> places(scope.nodes.size(), absent);
  for (auto place = static_cast<uint32_t>(sequence.size()); place-- > 0;) places[sequence[place]] = place;
  return places;
}

/// Cuts flows out of a scope, each in time proportional to its own size.
class FlowCutter {
 public:
  explicit FlowCutter(const Scope& scope) : scope_(scope) {}

  /// The nodes from `first` up to `end` are those of one class.
  Flow cut(NodeIndex first, NodeIndex end) {
    flow_ = {.scope = &scope_, .testClass = scope_.nodes[first].runningClass};
    for (NodeIndex node = first; node < end; ++node) {
      if (const std::optional<ConfigKind> config = scope_.nodes[node].config)
        (isSetUp(*config) ? flow_.setUp : flow_.tearDown).push_back(node);
      addStep(node);
    }
    sortConfiguration(flow_.setUp);
    sortConfiguration(flow_.tearDown);
    const size_t ownCount = flow_.steps.size();
    addDirectContext();
    addFurtherContext(ownCount);
    sortSteps();
    for (StepIndex step = 0; step < flow_.steps.size(); ++step) addLinks(step);
    fillHubs();

    for (const FlowStep& step : flow_.steps) stepOf_[step.node] = absent;
    shapeFlow(flow_);
    // A cycle that TestNG refuses has no running order, and numbers would contradict the arrows.
    if (!flow_.cycles.empty() && !scope_.orderIsCertain())
      for (FlowStep& step : flow_.steps) step.position = 0;
    return std::move(flow_);
  }

 private:
  bool isOwn(NodeIndex node) const { return scope_.nodes[node].runningClass == flow_.testClass; }
  bool hasFewLinks(NodeIndex node) const { return edgesInto_[node].size() + needs_[node].size() <= mostContextLinks; }

  void addStep(NodeIndex node) {
    if (stepOf_[node] != absent || scope_.nodes[node].kind == NodeKind::Config) return;
    stepOf_[node] = static_cast<StepIndex>(flow_.steps.size());
    flow_.steps.push_back({.node = node, .isContext = !isOwn(node) || scope_.nodes[node].isContext});
  }

  void addDirectContext() {
    const size_t ownCount = flow_.steps.size();
    for (size_t step = 0; step < ownCount; ++step) {
      const NodeIndex node = flow_.steps[step].node;
      for (const uint32_t index : edgesInto_[node])
        if (scope_.edges[index].kind == Edge::Kind::Dependency) addStep(scope_.edges[index].from);
      for (const uint32_t group : needs_[node])
        if (hubOf_[group] == absent) addHubWithMembers(group);
    }
  }

  void addHubWithMembers(uint32_t group) {
    const std::vector<NodeIndex>& members = hubFor(group).group->members;
    // The search stops at the first member too many, so a big group costs no more than the class's own part of it.
    size_t outside = 0;
    if (std::ranges::any_of(members, [&](NodeIndex node) { return !isOwn(node) && ++outside > mostOutsideMembers; }))
      return;
    for (const NodeIndex member : members) addStep(member);
  }

  /// Breadth first, so the nearest come first.
  void addFurtherContext(size_t ownCount) {
    const size_t limit = flow_.steps.size() + mostFurtherContext;
    for (size_t step = ownCount; step < flow_.steps.size() && flow_.steps.size() < limit; ++step) {
      const NodeIndex node = flow_.steps[step].node;
      if (!hasFewLinks(node)) continue;
      for (const uint32_t index : edgesInto_[node])
        if (scope_.edges[index].kind == Edge::Kind::Dependency && flow_.steps.size() < limit)
          addStep(scope_.edges[index].from);
      for (const uint32_t group : needs_[node])
        if (hubOf_[group] == absent && flow_.steps.size() + scope_.groupDependencies[group].members.size() <= limit)
          addHubWithMembers(group);
    }
  }

  void sortConfiguration(std::vector<NodeIndex>& nodes) const {
    std::ranges::sort(nodes, {}, [&](NodeIndex node) {
      return std::tuple(*scope_.nodes[node].config, lifecyclePlaces_[node], node);
    });
  }

  void sortSteps() {
    std::ranges::sort(flow_.steps, {}, [&](const FlowStep& step) {
      const TestNode& node = scope_.nodes[step.node];
      return std::tuple(!step.isContext, node.kind == NodeKind::Stub, !node.runs, orderPlaces_[step.node], step.node);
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
    for (const uint32_t index : edgesInto_[node]) addEdge(scope_.edges[index]);
    for (const uint32_t group : needs_[node])
      if (hubOf_[group] != absent) flow_.hubs[hubOf_[group]].dependents.push_back(step);
    if (!isOwn(node)) return;
    for (const uint32_t index : edgesFrom_[node])
      if (const Edge& edge = scope_.edges[index]; !isOwn(edge.to) && !hasFewLinks(edge.to)) addEdge(edge);
  }

  FlowHub& hubFor(uint32_t group) {
    hubOf_[group] = static_cast<uint32_t>(flow_.hubs.size());
    return flow_.hubs.emplace_back(FlowHub{.group = &scope_.groupDependencies[group]});
  }

  void fillHubs() {
    if (flow_.hubs.empty()) return;
    for (StepIndex step = 0; step < flow_.steps.size(); ++step)
      for (const uint32_t group : memberships_[flow_.steps[step].node])
        if (hubOf_[group] != absent) flow_.hubs[hubOf_[group]].members.push_back(step);
    for (FlowHub& hub : flow_.hubs) {
      hub.foldedMembers = static_cast<uint32_t>(hub.group->members.size() - hub.members.size());
      hubOf_[static_cast<size_t>(hub.group - scope_.groupDependencies.data())] = absent;
    }
  }

  const Scope& scope_;
  Adjacency edgesInto_ = edgesByNode(scope_, &Edge::to);
  Adjacency edgesFrom_ = edgesByNode(scope_, &Edge::from);
  Adjacency needs_ = groupsByNode(scope_, &GroupDependency::dependents);
  Adjacency memberships_ = groupsByNode(scope_, &GroupDependency::members);
  std::vector<uint32_t> orderPlaces_ = firstPlaces(scope_, scope_.order);
  std::vector<uint32_t> lifecyclePlaces_ = firstPlaces(scope_, scope_.lifecycle);

  // The flow being cut, and where the scope's nodes and groups are in it.
  Flow flow_;
  std::vector<StepIndex> stepOf_ = std::vector<StepIndex>(scope_.nodes.size(), absent);
  std::vector<uint32_t> hubOf_ = std::vector<uint32_t>(scope_.groupDependencies.size(), absent);
};

Diagnostic noticeOf(const Flow& flow, std::span<const StepIndex> layer) {
  constexpr size_t mostNames = 5;
  const TestNode& first = flow.node(layer.front());
  Diagnostic notice{.code = "parallel-layer",
                    .severity = Severity::Info,
                    .file = std::string(first.location.file),
                    .span = first.location.span};
  std::vector<std::string_view> names;
  notice.tests.reserve(layer.size());
  for (const StepIndex step : layer) {
    notice.tests.push_back(flow.node(step).id);
    if (names.size() < mostNames) names.push_back(flow.node(step).name());
  }
  notice.message = fmt::format("{} of {} share a layer, with no dependency between them: {}",
                               counted(layer.size(), "step"), withoutPackage(flow.testClass->name), join(names, ", "));
  if (layer.size() > mostNames) notice.message += fmt::format(" and {} more", layer.size() - mostNames);
  return notice;
}

}  // namespace

std::vector<Flow> flowsOf(const Scope& scope) {
  FlowCutter cutter(scope);
  std::vector<Flow> flows;
  for (NodeIndex first = 0, end = 0; first < scope.nodes.size(); first = end) {
    bool isAskedFor = false;
    for (; end < scope.nodes.size() && scope.nodes[end].runningClass == scope.nodes[first].runningClass; ++end)
      isAskedFor = isAskedFor || (scope.nodes[end].kind == NodeKind::Test && !scope.nodes[end].isContext);
    if (isAskedFor) flows.push_back(cutter.cut(first, end));
  }
  return flows;
}

std::string_view unknownBaseOf(const ClassDecl& testClass) {
  const ClassDecl* top = &testClass;
  while (top->superclass) top = top->superclass;
  return top->unknownSuperclass;
}

std::vector<Diagnostic> parallelLayerNotices(const Scope& scope) {
  std::vector<Diagnostic> notices;
  if (scope.framework != Framework::TestNg) return notices;
  for (const Flow& flow : flowsOf(scope))
    for (const std::vector<StepIndex>& layer : flow.parallelLayers) notices.push_back(noticeOf(flow, layer));
  return notices;
}

}  // namespace afv::graph
