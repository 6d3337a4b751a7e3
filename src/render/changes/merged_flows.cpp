// Lays the earlier side's flows over the later side's, so that one picture can show what came and what went.

#include "render/changes/merged_flows.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <tuple>
#include <utility>

#include "graph/digraph.hpp"
#include "support/containers.hpp"

namespace afv::render {
namespace {

using changes::ClassNumber;
using changes::StepNumber;

/// The changed classes of one module and framework.
struct ChangedScope {
  const Scope* later = nullptr;  ///< Null if the later side has no tests there.
  std::vector<const Scope*> earlier;
  std::set<ClassNumber> classes;
};

/// A link between two nodes, or between a node and a group, whose end is then absent.
using NodeLink = std::tuple<ArrowKind, NodeIndex, NodeIndex, std::string_view>;

class ScopeMerger {
 public:
  ScopeMerger(const changes::StepPairs& pairs, const ChangedScope& changed, MergedFlows& merged)
      : pairs_(pairs), changed_(changed), merged_(merged), scope_(merged.analysis.scopes.emplace_back()) {}

  /// Returns the node of each step.
  HashMap<StepNumber, NodeIndex> merge() {
    if (changed_.later)
      scope_ = *changed_.later;
    else
      scope_ = {.name = changed_.earlier.front()->name,
                .framework = changed_.earlier.front()->framework,
                .module = changed_.earlier.front()->module};
    addNodes();
    std::set<NodeLink> earlier;
    for (const Scope* scope : changed_.earlier) earlier.merge(linksOf(*scope));
    const std::set<NodeLink> later = changed_.later ? linksOf(*changed_.later) : std::set<NodeLink>();
    for (const NodeLink& link : later)
      if (!earlier.contains(link)) mark(link, ChangeKind::Added);
    // A hidden dependency that is gone needs no review, and is not drawn.
    std::erase_if(earlier, [&](const NodeLink& link) {
      return later.contains(link) || std::get<ArrowKind>(link) == ArrowKind::Hidden;
    });
    putBack(earlier);
    return std::move(nodeOfStep_);
  }

 private:
  /// The nodes of a class must stay together, so the removed ones shift the others.
  void addNodes() {
    std::vector<TestNode> nodes = std::exchange(scope_.nodes, {});
    std::vector<NodeIndex> newIndexes;
    std::set<ClassNumber> waiting = changed_.classes;
    for (size_t first = 0, end = 0; first < nodes.size(); first = end) {
      std::optional<ClassNumber> owner;
      for (; end < nodes.size() && nodes[end].runningClass == nodes[first].runningClass; ++end) {
        newIndexes.push_back(static_cast<NodeIndex>(scope_.nodes.size() + end - first));
        if (const std::optional<StepNumber> step = pairs_.find(nodes[end])) {
          nodeOfStep_[*step] = newIndexes.back();
          owner = pairs_.steps()[*step].owner;
        }
      }
      const bool isChanged = owner && waiting.erase(*owner) > 0;
      for (size_t node = first; node < end; ++node)
        scope_.nodes.emplace_back(std::move(nodes[node])).isContext |= !isChanged;
      if (isChanged) addRemovedSteps(*owner, scope_.nodes.size() - (end - first));
    }
    for (const ClassNumber owner : waiting) addRemovedSteps(owner, scope_.nodes.size());
    renumber(newIndexes);
  }

  void renumber(const std::vector<NodeIndex>& newIndexes) {
    const auto shift = [&](NodeIndex& node) { node = newIndexes[node]; };
    for (Edge& edge : scope_.edges) {
      shift(edge.from);
      shift(edge.to);
    }
    for (GroupDependency& group : scope_.groupDependencies) {
      std::ranges::for_each(group.members, shift);
      std::ranges::for_each(group.dependents, shift);
    }
    std::ranges::for_each(scope_.order, shift);
    for (Call& call : scope_.lifecycle) shift(call.node);
  }

  void addRemovedSteps(ClassNumber owner, size_t firstNode) {
    const changes::RunningClass& type = pairs_.classes()[owner];
    const ClassDecl* standIn =
        &merged_.removedClasses.emplace_back(ClassDecl{type.latest().name, type.latest().package});
    const ClassDecl* drawn = type.after ? type.after : standIn;
    merged_.drawnClasses[owner] = drawn;
    HashMap<std::string, NodeIndex> stubs;
    for (size_t node = firstNode; node < scope_.nodes.size(); ++node)
      if (scope_.nodes[node].kind == NodeKind::Stub) stubs.emplace(scope_.nodes[node].name(), node);
    for (const StepNumber number : type.steps) {
      const changes::Step& step = pairs_.steps()[number];
      if (step.after || !step.before || !step.before->method || step.isUnseen) continue;
      // What still depends on a removed test has brought a stub of its name.
      const auto [stub, isNew] = stubs.try_emplace(std::string(step.before->name()), scope_.nodes.size());
      nodeOfStep_[number] = stub->second;
      if (!isNew) continue;
      const MethodDecl& method = merged_.removedMethods.emplace_back(MethodDecl{step.before->method->name, standIn});
      scope_.nodes.push_back({.id = {drawn->name, method.name},
                              .kind = step.before->kind,
                              .whyNotRun = NotRunReason::Disabled,
                              .runningClass = drawn,
                              .method = &method,
                              .description = step.before->description,
                              .groups = step.before->groups,
                              .configRoles = step.before->configRoles});
    }
  }

  std::set<NodeLink> linksOf(const Scope& scope) const {
    const auto nodeOf = [&](NodeIndex node) {
      const std::optional<StepNumber> step = pairs_.find(scope.nodes[node]);
      return step && nodeOfStep_.contains(*step) ? nodeOfStep_.at(*step) : graph::absent;
    };
    std::set<NodeLink> links;
    for (const Edge& edge : scope.edges)
      if (edge.isNeed() && nodeOf(edge.from) != graph::absent && nodeOf(edge.to) != graph::absent)
        links.emplace(edge.kind == Edge::Kind::Hidden ? ArrowKind::Hidden : ArrowKind::Dependency, nodeOf(edge.from),
                      nodeOf(edge.to), "");
    for (const GroupDependency& group : scope.groupDependencies) {
      for (const NodeIndex node : group.members)
        if (nodeOf(node) != graph::absent)
          links.emplace(ArrowKind::Membership, nodeOf(node), graph::absent, group.group);
      for (const NodeIndex node : group.dependents)
        if (nodeOf(node) != graph::absent)
          links.emplace(ArrowKind::Dependency, graph::absent, nodeOf(node), group.group);
    }
    return links;
  }

  void mark(const NodeLink& link, ChangeKind kind) {
    const auto& [arrow, from, to, group] = link;
    const auto nodeAt = [&](NodeIndex node) { return node == graph::absent ? nullptr : &scope_.nodes[node]; };
    merged_.marks.links[{arrow, nodeAt(from), nodeAt(to), group}] = kind;
  }

  static void addLinks(Scope& scope, const std::set<NodeLink>& links) {
    HashMap<std::string_view, size_t> placeOfGroup;
    for (const GroupDependency& group : scope.groupDependencies) placeOfGroup.emplace(group.group, placeOfGroup.size());
    HashSet<uint64_t> drawn;
    for (const Edge& edge : scope.edges)
      if (edge.kind == Edge::Kind::Dependency) drawn.insert((uint64_t{edge.from} << 32U) ^ edge.to);
    for (const auto& [arrow, from, to, name] : links) {
      if (from != graph::absent && to != graph::absent) {
        if (!drawn.contains((uint64_t{from} << 32U) ^ to)) scope.edges.push_back({from, to});
        continue;
      }
      const auto [place, isNew] = placeOfGroup.try_emplace(name, scope.groupDependencies.size());
      if (isNew) scope.groupDependencies.push_back({name});
      GroupDependency& group = scope.groupDependencies[place->second];
      if (to == graph::absent)
        group.members.push_back(from);
      else
        group.dependents.push_back(to);
    }
    for (GroupDependency& group : scope.groupDependencies) std::ranges::sort(group.members);
  }

  /// A link that was turned around would look like a cycle beside its successor. Only the words tell of that one.
  void putBack(std::set<NodeLink> removed) {
    Scope trial = scope_;
    addLinks(trial, removed);
    const std::vector<uint32_t> parts =
        graph::strongParts(graph::linksOf(trial).build(graph::Direction::ToDependents).next);
    HashMap<uint32_t, size_t> sizes;
    for (const uint32_t part : parts) ++sizes[part];
    std::erase_if(removed, [&](const NodeLink& link) {
      const auto& [arrow, from, to, group] = link;
      return from == graph::absent || to == graph::absent ? sizes[parts[std::min(from, to)]] > 1
                                                          : parts[from] == parts[to];
    });
    addLinks(scope_, removed);
    for (const NodeLink& link : removed) mark(link, ChangeKind::Removed);
  }

  const changes::StepPairs& pairs_;
  const ChangedScope& changed_;
  MergedFlows& merged_;
  Scope& scope_;
  HashMap<StepNumber, NodeIndex> nodeOfStep_;
};

HashMap<const ClassDecl*, const Scope*> scopesOfClasses(const changes::Comparison& comparison) {
  HashMap<const ClassDecl*, const Scope*> scopes;
  for (const Analysis* analysis : {comparison.analyses.before, comparison.analyses.after})
    for (const Scope& scope : analysis->scopes)
      for (const TestNode& node : scope.nodes) scopes.emplace(node.runningClass, &scope);
  return scopes;
}

std::map<std::pair<std::string_view, Framework>, ChangedScope> changedScopesOf(const ChangeReport& report) {
  const HashMap<const ClassDecl*, const Scope*> scopeOfClass = scopesOfClasses(report.comparison);
  std::map<std::pair<std::string_view, Framework>, ChangedScope> scopes;
  for (const ChangedFlows& flows : report.flows) {
    for (const ClassNumber number : flows.classes) {
      const Scope& home = *scopeOfClass.at(&report.classOf(number));
      ChangedScope& changed = scopes[{home.module, home.framework}];
      changed.classes.insert(number);
      if (const ClassDecl* former = report.comparison.pairs.classes()[number].before)
        changed.earlier.push_back(scopeOfClass.at(former));
    }
  }
  for (const Scope& scope : report.comparison.analyses.after->scopes)
    if (const auto found = scopes.find({scope.module, scope.framework}); found != scopes.end())
      found->second.later = &scope;
  for (const Scope& scope : report.comparison.analyses.before->scopes)
    if (const auto found = scopes.find({scope.module, scope.framework}); found != scopes.end())
      found->second.earlier.push_back(&scope);
  for (auto& [key, changed] : scopes) dropRepeats(changed.earlier);
  return scopes;
}

}  // namespace

MergedFlows mergedFlowsOf(const ChangeReport& report) {
  const changes::Comparison& comparison = report.comparison;
  MergedFlows merged{.analysis = {.diagnostics = comparison.findings, .modules = comparison.analyses.after->modules},
                     .marks = {.summary = summaryOf(report), .remarks = comparison.ofRuns}};
  append(merged.marks.remarks, comparison.notes);
  HashMap<StepNumber, const TestNode*> nodes;
  for (const auto& [key, changed] : changedScopesOf(report))
    for (const auto& [step, node] : ScopeMerger(comparison.pairs, changed, merged).merge())
      nodes[step] = &merged.analysis.scopes.back().nodes[node];
  for (const auto& [step, predicate, goesWithClass] : report.statements) {
    const auto node = nodes.find(*comparison.pairs.find(step.latest()));
    if (node == nodes.end()) continue;
    std::vector<ChangeLine>& lines = merged.marks.steps[node->second];
    lines.push_back({predicate.kind, predicate.saidOf(step.latest().name(), 1)});
    std::ranges::sort(lines);
  }
  for (const ChangedFlows& flows : report.flows)
    for (const ClassNumber number : flows.classes) merged.marks.flows[merged.drawnClasses.at(number)] = flows.lines;
  return merged;
}

}  // namespace afv::render
