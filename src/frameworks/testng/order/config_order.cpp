#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <numeric>
#include <set>

#include "frameworks/reflection/hierarchy.hpp"
#include "frameworks/testng/classes/library.hpp"
#include "frameworks/testng/order/gates.hpp"
#include "frameworks/testng/order/lifecycle.hpp"
#include "frameworks/testng/order/test_list.hpp"
#include "frameworks/testng/plan/stages.hpp"
#include "graph/digraph.hpp"
#include "support/text.hpp"

namespace afv::testng {
namespace {

/// Sorts configuration methods of one kind by their dependencies, by inheritance, and then by name.
class ConfigSorter {
 public:
  ConfigSorter(Plan& plan, std::vector<StepIndex> configs)
      : plan_(plan), configs_(std::move(configs)), needs_(configs_.size()) {}

  std::vector<StepIndex> sort() {
    addDeclared();
    // TestNG 7.5 drops the order of inheritance when the <test> includes groups.
    if (plan_.context.release.sortsBySignature() || !plan_.sortsByGroups())
      for (std::vector<uint32_t>& family : families()) addInheritance(family);

    std::vector<uint32_t> byKey(configs_.size());
    std::iota(byKey.begin(), byKey.end(), 0);
    std::ranges::sort(byKey, [&](uint32_t a, uint32_t b) { return sortsBefore(plan_, configs_[a], configs_[b]); });
    std::vector<uint32_t> ranks(configs_.size());
    for (uint32_t rank = 0; rank < byKey.size(); ++rank) ranks[byKey[rank]] = rank;
    std::vector<bool> isLinked(configs_.size());
    std::vector<Gate> gates;
    for (uint32_t item = 0; item < configs_.size(); ++item) {
      for (const uint32_t needed : needs_[item]) isLinked[item] = isLinked[needed] = true;
      gates.push_back({Weight::Method, needs_[item], {item}});
    }
    Schedule schedule = passGates(configs_.size(), gates, ranks);
    if (schedule.hasStalled) reportCycles();
    std::vector<uint32_t> order = std::move(schedule.order);
    const auto isUnlinked = [&](uint32_t item) { return !isLinked[item]; };
    // TestNG misses the unlinked methods that its table holds after a linked one.
    const auto mayBeMissed = [&](uint32_t item) {
      return !isLinked[item] && (!plan_.context.release.setsPlainConfigsAside() || at(item).hasDependencies());
    };
    if (std::ranges::any_of(order, mayBeMissed) && !std::ranges::is_sorted(order, {}, isUnlinked)) doubtOrder();
    std::ranges::stable_sort(order, {}, isUnlinked);
    for (uint32_t& item : order) item = configs_[item];
    return order;
  }

 private:
  const Definition& at(uint32_t item) const { return plan_.definitionOf(configs_[item]); }

  void doubtOrder() {
    plan_.doubt(fmt::format("TestNG {} orders @{} methods such as {} by a hash table.", plan_.context.release.version(),
                            annotationOf(at(0).kind), plan_.labelOf(configs_.front())));
  }

  /// A cycle of `dependsOnMethods` alone is left to the rule for all methods.
  void reportCycles() {
    graph::DigraphBuilder builder(configs_.size());
    for (uint32_t item = 0; item < configs_.size(); ++item)
      for (const uint32_t needed : needs_[item])
        if (needed != item) builder.addEdge(needed, item);
    for (std::vector<NodeIndex>& cycle : graph::shortCycles(builder.build(graph::Direction::ToPrerequisites))) {
      const auto isNamed = [&](uint32_t item) {
        return at(item).neededGroups.empty() && !at(item).neededMethods.empty();
      };
      const auto declaring = std::ranges::find_if(cycle, [&](uint32_t item) { return !declared_[item].empty(); });
      if (declaring == cycle.end() || (plan_.isRefused && std::ranges::all_of(cycle, isNamed))) continue;
      std::ranges::rotate(cycle, declaring);
      reportCycle(cycle);
    }
  }

  void reportCycle(std::span<const NodeIndex> cycle) {
    const Definition& first = at(cycle.front());
    const Entry& entry = (first.neededMethods.empty() ? first.neededGroups : first.neededMethods).front();
    const auto isElsewhere = [&](uint32_t item) {
      return &plan_.classOf(configs_[item]) != &plan_.classOf(configs_[cycle.front()]);
    };
    std::string_view doubt;
    if (std::ranges::any_of(cycle, isElsewhere) &&
        (plan_.buildPicksClasses() || !plan_.context.release.groupsBreakInheritance()))
      doubt = "it depends on which classes run together, and in which order";
    Diagnostic* diagnostic = plan_.refuse("cycle", doubt, entry.location, plan_.culprit(configs_[cycle.front()]));
    if (!diagnostic) return;
    std::vector<std::string_view> path;
    for (size_t i = 0; i < cycle.size(); ++i) {
      const uint32_t needed = cycle[(i + 1) % cycle.size()];
      path.push_back(at(cycle[i]).name());
      addNote(
          *diagnostic,
          fmt::format("{} {} {}", path.back(),
                      std::ranges::count(declared_[cycle[i]], needed) > 0 ? "depends on" : "by inheritance runs after",
                      at(needed).name()),
          locationOf(*at(cycle[i]).method));
    }
    diagnostic->message = fmt::format("dependency cycle: {} → {}", join(path, " → "), path.front());
    addNote(*diagnostic, std::string(refusesRun));
  }

  void addDeclared() {
    HashMap<const Definition*, uint32_t> itemOf;
    for (uint32_t item = 0; item < configs_.size(); ++item) itemOf.emplace(&at(item), item);

    const bool followsGroups =
        plan_.context.release.groupsBreakInheritance() ? !isGroupKind(at(0).kind) : plan_.sortsByGroups();
    for (uint32_t item = 0; item < configs_.size(); ++item) {
      for (const Link& link : std::ranges::equal_range(plan_.links, configs_[item], {}, &Link::to))
        if (const auto needed = itemOf.find(&plan_.definitionOf(link.from)); needed != itemOf.end())
          needs_[item].push_back(needed->second);
      if (!followsGroups) continue;
      for (const Entry& entry : at(item).neededGroups) {
        Pattern& pattern = plan_.context.patterns.get(entry.text, Dollar::Anchor);
        for (uint32_t other = 0; other < configs_.size(); ++other)
          if (std::ranges::any_of(at(other).groups, [&](std::string_view group) { return pattern.matches(group); }))
            needs_[item].push_back(other);
      }
    }
    declared_ = needs_;
  }

  /// The methods whose classes share a base that has one of them.
  std::vector<std::vector<uint32_t>> families() const {
    HashSet<const ClassDecl*> owners;
    for (uint32_t item = 0; item < configs_.size(); ++item) owners.insert(&at(item).owner());
    std::vector<std::vector<uint32_t>> found;
    HashMap<const ClassDecl*, size_t> familyOf;
    for (uint32_t item = 0; item < configs_.size() && owners.size() > 1; ++item) {
      const ClassDecl* root = nullptr;
      for (const ClassDecl* type : reflection::withSupertypes(at(item).owner()))
        if (owners.contains(type) && (!root || reflection::inheritsFrom(*root, *type))) root = type;
      const auto [family, isNew] = familyOf.emplace(root, found.size());
      if (isNew) found.emplace_back();
      found[family->second].push_back(item);
    }
    return found;
  }

  bool isBelow(uint32_t item, uint32_t other) const {
    return &at(item).owner() != &at(other).owner() && reflection::inheritsFrom(at(item).owner(), at(other).owner());
  }

  /// Java's sort for short lists, with TestNG's comparator, for which all but a subclass is smaller.
  void sortAsJava(std::vector<uint32_t>& items) const {
    size_t sorted = 2;
    const bool ascends = isBelow(items[1], items[0]);
    while (sorted < items.size() && isBelow(items[sorted], items[sorted - 1]) == ascends) ++sorted;
    if (!ascends) std::reverse(items.begin(), items.begin() + static_cast<ptrdiff_t>(sorted));
    for (; sorted < items.size(); ++sorted) {
      size_t left = 0;
      for (size_t right = sorted; left < right;) {
        const size_t middle = (left + right) / 2;
        if (isBelow(items[sorted], items[middle]))
          left = middle + 1;
        else
          right = middle;
      }
      const auto next = items.begin() + static_cast<ptrdiff_t>(sorted);
      std::rotate(items.begin() + static_cast<ptrdiff_t>(left), next, next + 1);
    }
  }

  void addInheritance(std::vector<uint32_t>& family) {
    // A larger family keeps only the links to its first few methods, which are those of its bases.
    constexpr size_t mostPaired = 64;
    if (family.size() < 2) return;
    sortAsJava(family);
    const bool isBefore = isSetUp(at(family.front()).kind);
    const bool isModern = plan_.context.release.groupsBreakInheritance();
    for (size_t i = 0; i < std::min(family.size(), mostPaired); ++i) {
      for (size_t j = i + 1; j < family.size(); ++j) {
        const uint32_t upper = family[i];
        const uint32_t lower = family[j];
        if (!isModern && &at(upper).owner() != &at(lower).owner() && !isBelow(lower, upper)) doubtOrder();
        if (&at(upper).owner() == &at(lower).owner() || (isModern && isBefore && !isBelow(lower, upper))) continue;
        if (isModern && !(at(upper).neededGroups.empty() && at(lower).neededGroups.empty())) continue;
        if (std::ranges::count(declared_[upper], lower) + std::ranges::count(declared_[lower], upper) > 0) continue;
        needs_[isBefore ? lower : upper].push_back(isBefore ? upper : lower);
      }
    }
  }

  Plan& plan_;
  std::vector<StepIndex> configs_;
  std::vector<std::vector<uint32_t>> needs_;
  std::vector<std::vector<uint32_t>> declared_;
};

std::vector<StepIndex> sortConfigs(Plan& plan, std::vector<StepIndex> configs) {
  return configs.size() < 2 ? std::move(configs) : ConfigSorter(plan, std::move(configs)).sort();
}

/// A method that was left out for its namesake takes with it the dependencies on it.
void reportLostPrerequisites(Plan& plan, std::span<const StepIndex> configs) {
  HashSet<const Definition*> kept;
  for (const StepIndex config : configs) kept.insert(&plan.definitionOf(config));
  for (const StepIndex config : configs) {
    for (const Link& link : std::ranges::equal_range(plan.links, config, {}, &Link::to)) {
      const Definition& needed = plan.definitionOf(link.from);
      if (!link.isSorted || !link.entry->owner || kept.contains(&needed)) continue;
      const std::string doubt = plan.buildPicksClasses()
                                    ? "it depends on which classes run together, and in which order"
                                    : plan.doubtAboutVersion();
      Diagnostic* diagnostic = plan.refuse("excluded-dependency", doubt, link.entry->location, plan.culprit(config));
      if (!diagnostic) continue;
      diagnostic->message = fmt::format("{} depends on \"{}\", which is left out for a method of the same name",
                                        plan.definitionOf(config).name(), link.entry->text);
      addNote(*diagnostic,
              fmt::format("of a @{} method and its override, TestNG runs only the one whose class is listed first",
                          annotationOf(needed.kind)),
              locationOf(*needed.method));
      addNote(*diagnostic, std::string(refusesRun));
    }
  }
}

}  // namespace

std::vector<StepIndex> configsOfClass(Plan& plan, const RunningClass& running, ConfigKind kind) {
  std::vector<StepIndex> configs;
  for (const StepIndex config : running.configs())
    if (plan.definitionOf(config).kind == kind && plan.steps[config].isScheduled()) configs.push_back(config);
  return sortConfigs(plan, std::move(configs));
}

void reportConfigCycles(Plan& plan) {
  std::set<ConfigKind> acrossPlan;
  for (const RunningClass& running : plan.classes) {
    std::set<ConfigKind> kinds;
    for (const StepIndex config : running.configs())
      if (plan.definitionOf(config).hasDependencies()) kinds.insert(plan.definitionOf(config).kind);
    for (const ConfigKind kind : kinds) {
      configsOfClass(plan, running, kind);
      if (spansClasses(kind)) acrossPlan.insert(kind);
    }
  }
  for (const ConfigKind kind : acrossPlan) configsOfPlan(plan, kind);
}

std::vector<StepIndex> configsOfPlan(Plan& plan, ConfigKind kind) {
  // A method is left out if one of its name is already there from its class, or from a class above or below that.
  using Key = std::pair<const ClassDecl*, std::string_view>;
  std::map<Key, bool> isOwner;
  std::vector<StepIndex> configs;
  for (const RunningClass& running : plan.classes) {
    for (const StepIndex config : configsOfClass(plan, running, kind)) {
      const Definition& definition = plan.definitionOf(config);

      if (isOwner.contains({&definition.owner(), definition.name()})) continue;
      const auto types = reflection::withSupertypes(definition.owner());
      const auto hasIt = [&](const ClassDecl* type) {
        const auto known = isOwner.find({type, definition.name()});
        return known != isOwner.end() && known->second;
      };
      if (std::ranges::any_of(types, hasIt)) continue;
      for (const ClassDecl* type : types) isOwner.emplace(Key(type, definition.name()), type == &definition.owner());
      configs.push_back(config);
    }
  }
  reportLostPrerequisites(plan, configs);
  return sortConfigs(plan, std::move(configs));
}

}  // namespace afv::testng
