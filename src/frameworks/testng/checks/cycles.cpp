#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <optional>

#include "frameworks/testng/order/order.hpp"
#include "frameworks/testng/plan/stages.hpp"
#include "graph/digraph.hpp"
#include "support/text.hpp"

namespace afv::testng {
namespace {

/// Which dependencies a graph holds.
enum class Reach : uint8_t { WithinClass, Everywhere };

/// The steps that take part in dependencies, numbered as they are met.
class LinkGraph {
 public:
  LinkGraph(const Plan& plan, Reach reach) : plan_(plan), nodeOf_(plan.steps.size(), graph::absent) {
    for (const Link& link : plan.links) {
      if (!isBinding(link) || (reach == Reach::WithinClass && !isSameClass(link.from, link.to))) continue;
      edges_.push_back({nodeOf(link.from), nodeOf(link.to)});
    }
    for (const Hub& hub : plan.hubs) addHub(hub, reach);
  }

  std::vector<std::vector<StepIndex>> cycles(graph::Links links) const {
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
  bool isSameClass(StepIndex a, StepIndex b) const { return plan_.steps[a].classIndex == plan_.steps[b].classIndex; }

  bool isBinding(const Link& link) const {
    return link.from != link.to && plan_.steps[link.from].isScheduled() && plan_.steps[link.to].isScheduled() &&
           plan_.definitionOf(link.from).isTest() == plan_.definitionOf(link.to).isTest();
  }

  NodeIndex nodeOf(StepIndex step) {
    if (nodeOf_[step] == graph::absent) {
      nodeOf_[step] = static_cast<NodeIndex>(steps_.size());
      steps_.push_back(step);
    }
    return nodeOf_[step];
  }

  void addHub(const Hub& hub, Reach reach) {
    const auto partOf = [&](StepIndex step) { return reach == Reach::WithinClass ? plan_.steps[step].classIndex : 0; };
    std::map<uint32_t, GroupDependency> parts;
    for (const StepIndex dependent : hub.dependents)
      if (plan_.steps[dependent].isScheduled()) parts[partOf(dependent)].dependents.push_back(nodeOf(dependent));
    for (const StepIndex member : hub.members)
      if (const auto part = parts.find(partOf(member)); part != parts.end())
        part->second.members.push_back(nodeOf(member));
    for (auto& [index, part] : parts) groups_.push_back(std::move(part));
  }

  const Plan& plan_;
  std::vector<graph::Arc> edges_;
  std::vector<GroupDependency> groups_;
  std::vector<StepIndex> steps_;
  std::vector<NodeIndex> nodeOf_;
};

class CycleReporter {
 public:
  explicit CycleReporter(Plan& plan) : plan_(plan) {}

  void report(const std::vector<StepIndex>& cycle, bool prefersGroups) {
    if (std::ranges::any_of(cycle, [&](StepIndex step) { return reported_.contains(step); })) return;
    reported_.insert(cycle.begin(), cycle.end());
    std::vector<Hop> hops;
    hops.reserve(cycle.size());
    for (size_t i = 0; i < cycle.size(); ++i)
      hops.push_back(hopBetween(cycle[i], cycle[(i + 1) % cycle.size()], prefersGroups));
    // Every class that inherits a cycle must report it at the same place.
    std::ranges::rotate(hops, std::ranges::min_element(hops, {}, [](const Hop& hop) {
                          return std::pair(hop.entry->location.file, hop.entry->location.span);
                        }));
    const bool isSorted =
        std::ranges::all_of(hops, [&](const Hop& hop) { return hop.hub ? plan_.sortsByGroups() : hop.isSorted; });
    const std::string doubt = uncertainty(hops, isSorted);
    if (std::ranges::any_of(cycle, [&](StepIndex step) { return isSuppressed(plan_.culprit(step), "cycle"); })) {
      plan_.markRefused("cycle");
      return;
    }
    Diagnostic* diagnostic = nullptr;
    for (const Hop& hop : hops) {
      Diagnostic* opened = plan_.refuse("cycle", doubt, hops.front().entry->location, plan_.culprit(hop.step));
      if (opened) diagnostic = opened;
    }
    if (diagnostic) describe(*diagnostic, hops, isSorted);
  }

 private:
  struct Hop {
    StepIndex step = 0;
    StepIndex needed = 0;
    const Entry* entry = nullptr;
    const Hub* hub = nullptr;
    bool isSorted = false;
  };

  Hop hopBetween(StepIndex step, StepIndex needed, bool prefersGroups) {
    Hop hop{step, needed};
    for (const Link& link : std::ranges::equal_range(plan_.links, step, {}, &Link::to))
      if (link.from == needed && !hop.isSorted) hop = {step, needed, link.entry, nullptr, link.isSorted};
    if (hop.entry && !prefersGroups) return hop;
    if (hubsOf_.empty())
      for (const Hub& hub : plan_.hubs)
        for (size_t i = 0; i < hub.dependents.size(); ++i)
          hubsOf_[hub.dependents[i]].emplace_back(&hub, hub.origins[i]);
    for (const auto& [hub, origin] : hubsOf_[step])
      if (std::ranges::binary_search(hub->members, needed)) return {step, needed, origin, hub};
    return hop;
  }

  bool spansClasses(std::span<const Hop> hops) const {
    return std::ranges::any_of(
        hops, [&](const Hop& hop) { return plan_.steps[hop.step].classIndex != plan_.steps[hop.needed].classIndex; });
  }

  /// Whether a class of the cycle meets that dependency by itself when it runs alone.
  bool dissolvesWhenAlone(const Hop& hop) const {
    if (!hop.hub || plan_.steps[hop.step].classIndex == plan_.steps[hop.needed].classIndex) return false;
    const auto member = std::ranges::lower_bound(hop.hub->members, plan_.classOf(hop.step).firstTest);
    return plan_.definitionOf(hop.step).ignoresMissing ||
           (member != hop.hub->members.end() && *member < plan_.classOf(hop.step).end);
  }

  std::string uncertainty(std::span<const Hop> hops, bool isSorted) {
    for (const Hop& hop : hops) {
      if (plan_.definitionOf(hop.step).hasUnknownSwitch || !hop.entry->isKnown)
        return fmt::format("the annotation of {} uses a constant that is not in the sources", plan_.labelOf(hop.step));
      if (const ClassFacts& facts = *plan_.classOf(hop.step).facts; facts.gap && !hop.hub && !hop.entry->owner)
        return describeGap(facts);
    }
    if (!plan_.settings().placeholder.empty() || plan_.settings().hasSelectors) return plan_.hiddenTests;
    if (plan_.buildPicksClasses() && spansClasses(hops)) {
      const auto isFineAlone = [&](const Hop& hop) { return dissolvesWhenAlone(hop); };
      if (std::ranges::any_of(hops, isFineAlone)) return "it arises only if the build runs these classes together";
    }
    if (hops.size() == 1 && hops.front().hub) return plan_.doubtAboutVersion();
    if (isSorted) return {};
    if (!getsThrough_) getsThrough_ = orderTests(plan_).end <= ReplayEnd::Arbitrary;
    return *getsThrough_ ? "TestNG gets through this run by ignoring one of these dependencies" : "";
  }

  void describe(Diagnostic& diagnostic, std::span<const Hop> hops, bool isSorted) const {
    constexpr size_t longestPath = 12;
    const bool isQualified = spansClasses(hops);
    const auto nameOf = [&](StepIndex step) {
      return isQualified ? plan_.labelOf(step) : std::string(plan_.definitionOf(step).name());
    };
    std::vector<std::string> path;
    for (const Hop& hop : hops) {
      if (path.size() < longestPath) path.push_back(nameOf(hop.step));
      addNote(diagnostic,
              hop.hub ? fmt::format("{} depends on group \"{}\", which holds {}", nameOf(hop.step), hop.hub->group,
                                    nameOf(hop.needed))
                      : fmt::format("{} depends on {}", nameOf(hop.step), nameOf(hop.needed)),
              hop.entry->location);
    }
    if (hops.size() > longestPath) path.push_back(fmt::format("{} more", hops.size() - longestPath));
    diagnostic.message = fmt::format("dependency cycle: {} → {}", join(path, " → "), path.front());
    if (diagnostic.severity != Severity::Error) return;
    addNote(diagnostic, std::string(isSorted || hops.size() == 2
                                        ? refusesRun
                                        : "TestNG leaves these tests out without a word, and the run can still pass"));
  }

  Plan& plan_;
  HashSet<StepIndex> reported_;
  HashMap<StepIndex, std::vector<std::pair<const Hub*, const Entry*>>> hubsOf_;
  std::optional<bool> getsThrough_;
};

/// TestNG 6 makes each priority wait for the one below, and does not always find a way out if a dependency says
/// otherwise.
void reportPriorityConflict(Plan& plan) {
  const auto priorityOf = [&](StepIndex test) { return plan.definitionOf(test).priority; };
  std::optional<Link> conflict;
  const auto consider = [&](const Link& link) {
    if (!conflict && priorityOf(link.from) > priorityOf(link.to) && plan.steps[link.from].isScheduled() &&
        plan.steps[link.to].isScheduled())
      conflict = link;
  };
  std::ranges::for_each(plan.links, consider);
  for (const Hub& hub : plan.hubs) {
    if (hub.members.empty()) continue;
    const StepIndex latest = std::ranges::max(hub.members, {}, priorityOf);
    for (size_t i = 0; i < hub.dependents.size(); ++i) consider({latest, hub.dependents[i], hub.origins[i]});
  }
  if (!conflict || orderTests(plan).end != ReplayEnd::Refused) return;
  Diagnostic* diagnostic = plan.context.reporter.open("priority-conflict", Severity::Warning, conflict->entry->location,
                                                      plan.culprit(conflict->to));
  if (!diagnostic) return;
  const Definition& needed = plan.definitionOf(conflict->from);
  diagnostic->message =
      fmt::format("{} has priority {} but depends on {}, which has {}", plan.definitionOf(conflict->to).name(),
                  priorityOf(conflict->to), needed.name(), needed.priority);
  addNote(*diagnostic, fmt::format("with such conflicts TestNG {} finds no order here: it stops, or leaves tests out",
                                   plan.context.release.version()));
}

void reportDependencyCycles(Plan& plan) {
  CycleReporter reporter(plan);
  for (const Link& link : plan.links)
    if (link.from == link.to && link.isSorted) reporter.report({link.to}, false);
  if (plan.sortsByGroups())
    for (const Hub& hub : plan.hubs)
      for (const StepIndex dependent : hub.dependents)
        if (std::ranges::binary_search(hub.members, dependent)) reporter.report({dependent}, true);
  const LinkGraph whole(plan, Reach::Everywhere);
  if (whole.cycles({}).empty()) return;
  // A cycle inside one class is the more certain, so it must not be hidden by a shorter one between classes.
  const LinkGraph inner(plan, Reach::WithinClass);
  for (const LinkGraph* graph : {&inner, &whole}) {
    for (const auto& cycle : graph->cycles({.groups = false})) reporter.report(cycle, false);
    for (const auto& cycle : graph->cycles({.dependencies = false})) reporter.report(cycle, true);
    if (plan.sortsByGroups())
      for (const auto& cycle : graph->cycles({})) reporter.report(cycle, false);
  }
}

}  // namespace

void reportCycles(Plan& plan) {
  if (plan.links.empty() && plan.hubs.empty()) return;
  reportDependencyCycles(plan);
  if (plan.context.release.isVersion6() && plan.context.release.hasKnownOrder() && !plan.isRefused)
    reportPriorityConflict(plan);
}

}  // namespace afv::testng
