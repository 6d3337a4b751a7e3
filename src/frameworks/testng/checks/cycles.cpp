// Finds the dependency cycles that TestNG's `Graph` or `DynamicGraph` would meet, and tells what comes of each.

#include <fmt/format.h>

#include <algorithm>
#include <cstdint>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "frameworks/testng/checks/checks.hpp"
#include "frameworks/testng/order/order.hpp"
#include "frameworks/testng/suite/suite.hpp"
#include "graph/digraph.hpp"
#include "support/hash_map.hpp"
#include "support/text.hpp"

namespace afv::testng {
namespace {

/// Which dependencies a graph holds.
enum class LinkRange : uint8_t { WithinClass, Everywhere };

/// The steps that take part in dependencies, numbered as they are met.
class LinkGraph {
 public:
  LinkGraph(const StepTable& table, const Dependencies& dependencies, LinkRange reach)
      : table_(table), nodeOf_(table.steps.size(), graph::absent) {
    for (const MethodLink& link : dependencies.links) {
      if (!isBinding(link) || (reach == LinkRange::WithinClass && !isSameClass(link.from, link.to))) continue;
      edges_.push_back({nodeOf(link.from), nodeOf(link.to)});
    }
    for (const AwaitedGroup& awaited : dependencies.groups) addGroup(awaited, reach);
  }

  std::vector<std::vector<StepNumber>> cycles(graph::Links links) const {
    graph::DigraphBuilder builder(steps_.size());
    if (links.dependencies)
      for (const graph::Arc& edge : edges_) builder.addEdge(edge.from, edge.to);
    if (links.groups)
      for (const GroupDependency& group : groups_) builder.addGroup(group.members, group.dependents);
    auto found = graph::shortCycles(builder.build(graph::Direction::ToPrerequisites));
    for (auto& cycle : found)
      for (NodeIndex& node : cycle) node = steps_[node];
    return found;
  }

 private:
  bool isSameClass(StepNumber a, StepNumber b) const {
    return table_.steps[a].classIndex == table_.steps[b].classIndex;
  }

  bool isBinding(const MethodLink& link) const {
    return link.from != link.to && table_.steps[link.from].isScheduled() && table_.steps[link.to].isScheduled() &&
           table_.definitionOf(link.from).isTest() == table_.definitionOf(link.to).isTest();
  }

  NodeIndex nodeOf(StepNumber step) {
    if (nodeOf_[step] == graph::absent) {
      nodeOf_[step] = static_cast<NodeIndex>(steps_.size());
      steps_.push_back(step);
    }
    return nodeOf_[step];
  }

  void addGroup(const AwaitedGroup& awaited, LinkRange reach) {
    const auto partOf = [&](StepNumber step) {
      return reach == LinkRange::WithinClass ? table_.steps[step].classIndex : 0;
    };
    std::map<uint32_t, GroupDependency> parts;
    for (const StepNumber dependent : awaited.dependents)
      if (table_.steps[dependent].isScheduled()) parts[partOf(dependent)].dependents.push_back(nodeOf(dependent));
    for (const StepNumber member : awaited.members)
      if (const auto part = parts.find(partOf(member)); part != parts.end())
        part->second.members.push_back(nodeOf(member));
    for (auto& [index, part] : parts) groups_.push_back(std::move(part));
  }

  const StepTable& table_;
  std::vector<graph::Arc> edges_;
  std::vector<GroupDependency> groups_;
  std::vector<StepNumber> steps_;
  std::vector<NodeIndex> nodeOf_;
};

class CycleReporter {
 public:
  CycleReporter(const RunSettings& settings, const StepTable& table, const Matcher& matcher,
                const Dependencies& dependencies, const Unknowns& unknowns, Assessment& assessment)
      : settings_(settings),
        table_(table),
        matcher_(matcher),
        dependencies_(dependencies),
        unknowns_(unknowns),
        assessment_(assessment) {}

  /// Where a step needs the next both by name and through a group, `prefersGroups` tells which to blame.
  void report(const std::vector<StepNumber>& cycle, bool prefersGroups) {
    if (std::ranges::any_of(cycle, [&](StepNumber step) { return reported_.contains(step); })) return;
    reported_.insert(cycle.begin(), cycle.end());
    std::vector<CycleEdge> edges;
    edges.reserve(cycle.size());
    for (size_t i = 0; i < cycle.size(); ++i)
      edges.push_back(edgeBetween(cycle[i], cycle[(i + 1) % cycle.size()], prefersGroups));
    // Every class that inherits a cycle must report it at the same place.
    std::ranges::rotate(edges, std::ranges::min_element(edges, {}, [](const CycleEdge& edge) {
                          return std::pair(edge.entry->location.file, edge.entry->location.span);
                        }));
    const bool isSorted = std::ranges::all_of(
        edges, [&](const CycleEdge& edge) { return edge.group ? settings_.sortsByGroups() : edge.isSorted; });
    const std::string doubt = uncertainty(edges, isSorted);
    if (std::ranges::any_of(cycle, [&](StepNumber step) { return isSuppressed(table_.culprit(step), "cycle"); })) {
      assessment_.markRefused("cycle");
      return;
    }
    Diagnostic* diagnostic = nullptr;
    for (const CycleEdge& edge : edges) {
      Diagnostic* opened = assessment_.refuse("cycle", doubt, edges.front().entry->location, table_.culprit(edge.step));
      if (opened) diagnostic = opened;
    }
    if (diagnostic) describe(*diagnostic, edges, isSorted);
  }

 private:
  /// One dependency of a cycle.
  struct CycleEdge {
    StepNumber step = 0;
    StepNumber needed = 0;
    const Entry* entry = nullptr;
    const AwaitedGroup* group = nullptr;  ///< Null for `dependsOnMethods`.
    bool isSorted = false;
  };

  CycleEdge edgeBetween(StepNumber step, StepNumber needed, bool prefersGroups) {
    CycleEdge edge{step, needed};
    for (const MethodLink& link : std::ranges::equal_range(dependencies_.links, step, {}, &MethodLink::to))
      if (link.from == needed && !edge.isSorted) edge = {step, needed, link.entry, nullptr, link.isSorted};
    if (edge.entry && !prefersGroups) return edge;
    if (groupsNeededBy_.empty())
      for (const AwaitedGroup& awaited : dependencies_.groups)
        for (size_t i = 0; i < awaited.dependents.size(); ++i)
          groupsNeededBy_[awaited.dependents[i]].emplace_back(&awaited, awaited.origins[i]);
    for (const auto& [awaited, origin] : groupsNeededBy_[step])
      if (std::ranges::binary_search(awaited->members, needed)) return {step, needed, origin, awaited};
    return edge;
  }

  bool spansClasses(std::span<const CycleEdge> edges) const {
    return std::ranges::any_of(edges, [&](const CycleEdge& edge) {
      return table_.steps[edge.step].classIndex != table_.steps[edge.needed].classIndex;
    });
  }

  /// Whether a class of the cycle meets that dependency by itself when it runs alone.
  bool dissolvesWhenAlone(const CycleEdge& edge) const {
    if (!edge.group || table_.steps[edge.step].classIndex == table_.steps[edge.needed].classIndex) return false;
    const auto member = std::ranges::lower_bound(edge.group->members, table_.classOf(edge.step).firstTest);
    return table_.definitionOf(edge.step).ignoresMissing ||
           (member != edge.group->members.end() && *member < table_.classOf(edge.step).end);
  }

  std::string uncertainty(std::span<const CycleEdge> edges, bool isSorted) {
    for (const CycleEdge& edge : edges) {
      if (table_.definitionOf(edge.step).hasUnknownSwitch || !edge.entry->isKnown)
        return fmt::format("the annotation of {} uses a constant that is not in the sources",
                           table_.labelOf(edge.step));
      if (const ClassFacts& facts = *table_.classOf(edge.step).facts;
          facts.partlyKnown && !edge.group && !edge.entry->owner)
        return whyMethodsMayBeHidden(facts);
    }
    if (!settings_.options.placeholder.empty() || settings_.options.hasSelectors) return unknowns_.hiddenTests;
    if (settings_.buildPicksClasses() && spansClasses(edges)) {
      const auto isFineAlone = [&](const CycleEdge& edge) { return dissolvesWhenAlone(edge); };
      if (std::ranges::any_of(edges, isFineAlone)) return "it happens only if the build runs these classes together";
    }
    if (edges.size() == 1 && edges.front().group) return settings_.doubtAboutVersion();
    if (isSorted) return {};
    if (!getsThrough_)
      getsThrough_ = ranToEnd(orderTests(settings_, table_, matcher_, dependencies_, assessment_, Detail::Faults).end);
    return *getsThrough_ ? "TestNG completes this run by ignoring one of these dependencies" : "";
  }

  void describe(Diagnostic& diagnostic, std::span<const CycleEdge> edges, bool isSorted) const {
    constexpr size_t longestPath = 12;
    const bool isQualified = spansClasses(edges);
    const auto nameOf = [&](StepNumber step) {
      return isQualified ? table_.labelOf(step) : std::string(table_.definitionOf(step).name());
    };
    std::vector<std::string> path;
    for (const CycleEdge& edge : edges) {
      if (path.size() < longestPath) path.push_back(nameOf(edge.step));
      addNote(diagnostic,
              edge.group ? fmt::format("{} depends on group \"{}\", which contains {}", nameOf(edge.step),
                                       edge.group->name, nameOf(edge.needed))
                         : fmt::format("{} depends on {}", nameOf(edge.step), nameOf(edge.needed)),
              edge.entry->location);
    }
    if (edges.size() > longestPath) path.push_back(fmt::format("{} more", edges.size() - longestPath));
    diagnostic.message = fmt::format("dependency cycle: {} → {}", join(path, " → "), path.front());
    if (diagnostic.severity != Severity::Error) return;
    constexpr Consequence leavesOut{"TestNG silently leaves these tests out, and the run can still pass",
                                    "if so, these tests would be left out silently"};
    addConsequence(diagnostic, isSorted || edges.size() == 2 ? refusesRun : leavesOut);
  }

  const RunSettings& settings_;
  const StepTable& table_;
  const Matcher& matcher_;
  const Dependencies& dependencies_;
  const Unknowns& unknowns_;
  Assessment& assessment_;
  HashSet<StepNumber> reported_;
  HashMap<StepNumber, std::vector<std::pair<const AwaitedGroup*, const Entry*>>> groupsNeededBy_;
  std::optional<bool> getsThrough_;
};

}  // namespace

void reportCycles(const RunSettings& settings, const StepTable& table, const Matcher& matcher,
                  const Dependencies& dependencies, const Unknowns& unknowns, Assessment& assessment) {
  if (dependencies.links.empty() && dependencies.groups.empty()) return;
  CycleReporter reporter(settings, table, matcher, dependencies, unknowns, assessment);
  for (const MethodLink& link : dependencies.links)
    if (link.from == link.to && link.isSorted) reporter.report({link.to}, false);
  if (settings.sortsByGroups())
    for (const AwaitedGroup& awaited : dependencies.groups)
      for (const StepNumber dependent : awaited.dependents)
        if (std::ranges::binary_search(awaited.members, dependent)) reporter.report({dependent}, true);
  const LinkGraph whole(table, dependencies, LinkRange::Everywhere);
  if (whole.cycles({}).empty()) return;
  // A cycle inside one class is the more certain, so it must not be hidden by a shorter one between classes.
  const LinkGraph inner(table, dependencies, LinkRange::WithinClass);
  for (const LinkGraph* graph : {&inner, &whole}) {
    for (const auto& cycle : graph->cycles({.groups = false})) reporter.report(cycle, false);
    for (const auto& cycle : graph->cycles({.dependencies = false})) reporter.report(cycle, true);
    if (settings.sortsByGroups())
      for (const auto& cycle : graph->cycles({})) reporter.report(cycle, false);
  }
}

}  // namespace afv::testng
