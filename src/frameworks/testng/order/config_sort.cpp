// Sorts configuration methods of one kind, as TestNG's `MethodInheritance` and `Graph` do.

#include "frameworks/testng/order/config_sort.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <numeric>
#include <span>
#include <string>
#include <string_view>
#include <utility>

#include "diagnostics/reporter.hpp"
#include "frameworks/reflection/hierarchy.hpp"
#include "frameworks/testng/classes/library.hpp"
#include "frameworks/testng/order/schedule.hpp"
#include "frameworks/testng/order/sort_key.hpp"
#include "frameworks/testng/suite/suite.hpp"
#include "graph/digraph.hpp"
#include "support/hash_map.hpp"
#include "support/java_pattern.hpp"
#include "support/text.hpp"

namespace afv::testng {
namespace {

/// Sorts configuration methods of one kind by their dependencies, by inheritance, and then by name.
class ConfigSorter {
 public:
  ConfigSorter(const Context& context, const StepTable& table, const Dependencies& dependencies, Assessment& assessment,
               std::vector<StepNumber> configs)
      : context_(context),
        table_(table),
        dependencies_(dependencies),
        assessment_(assessment),
        configs_(std::move(configs)),
        needs_(configs_.size()),
        declared_(configs_.size()) {}

  std::vector<StepNumber> sort() {
    addDeclared();
    // TestNG 7.5 drops the order of inheritance when the <test> includes groups.
    if (context_.settings.release.sortsBySignature() || !context_.settings.sortsByGroups())
      for (std::vector<uint32_t>& family : families()) addInheritance(family);

    std::vector<WaitRule> rules;
    rules.reserve(configs_.size());
    for (uint32_t item = 0; item < configs_.size(); ++item) rules.push_back({Weight::Method, needs_[item], {item}});
    Schedule schedule = scheduleItems(configs_.size(), rules, ranks());
    if (schedule.hasStalled) reportCycles();
    std::vector<uint32_t> order = std::move(schedule.order);
    moveUnlinkedToEnd(order);
    for (uint32_t& item : order) item = configs_[item];
    return order;
  }

 private:
  /// For each method, its place by `sortsBefore`.
  std::vector<uint32_t> ranks() const {
    std::vector<uint32_t> byKey(configs_.size());
    std::iota(byKey.begin(), byKey.end(), 0);
    std::ranges::sort(byKey, [&](uint32_t a, uint32_t b) {
      return sortsBefore(context_.settings, table_, configs_[a], configs_[b]);
    });
    std::vector<uint32_t> rankOf(configs_.size());
    for (uint32_t rank = 0; rank < byKey.size(); ++rank) rankOf[byKey[rank]] = rank;
    return rankOf;
  }

  /// A method is unlinked if it needs no other, and no other needs it.
  void moveUnlinkedToEnd(std::vector<uint32_t>& order) {
    std::vector<bool> isLinked(configs_.size());
    for (uint32_t item = 0; item < configs_.size(); ++item)
      for (const uint32_t needed : needs_[item]) isLinked[item] = isLinked[needed] = true;
    const auto isUnlinked = [&](uint32_t item) { return !isLinked[item]; };
    // TestNG misses the unlinked methods that its table holds after a linked one.
    const auto mayBeMissed = [&](uint32_t item) {
      return !isLinked[item] && (!context_.settings.release.setsPlainConfigsAside() || at(item).hasDependencies());
    };
    const auto unlinked = std::ranges::count(isLinked, false);
    const bool mayPartUnlinked = unlinked > 1 && unlinked < std::ssize(order);
    if (std::ranges::any_of(order, mayBeMissed) && (mayPartUnlinked || !std::ranges::is_sorted(order, {}, isUnlinked)))
      doubtOrder();
    std::ranges::stable_sort(order, {}, isUnlinked);
  }

  const Definition& at(uint32_t item) const { return table_.definitionOf(configs_[item]); }

  void doubtOrder() {
    assessment_.doubt(
        fmt::format("TestNG {} orders @{} methods such as {} by a hash table.", context_.settings.release.version(),
                    annotationOf(at(0).kind), table_.labelOf(configs_.front())),
        spansClasses(at(0).kind) || isGroupKind(at(0).kind) ? nullptr : &table_.classOf(configs_.front()).type());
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
      if (declaring == cycle.end() || (assessment_.isRefused() && std::ranges::all_of(cycle, isNamed))) continue;
      std::ranges::rotate(cycle, declaring);
      reportCycle(cycle);
    }
  }

  void reportCycle(std::span<const NodeIndex> cycle) {
    const Definition& first = at(cycle.front());
    const Entry& entry = (first.neededMethods.empty() ? first.neededGroups : first.neededMethods).front();
    const auto isElsewhere = [&](uint32_t item) {
      return &table_.classOf(configs_[item]) != &table_.classOf(configs_[cycle.front()]);
    };
    std::string_view doubt;
    if (std::ranges::any_of(cycle, isElsewhere) &&
        (context_.settings.buildPicksClasses() || !context_.settings.release.groupsBreakInheritance()))
      doubt = "it depends on which classes run together, and in which order";
    Diagnostic* diagnostic =
        assessment_.refuse("cycle", doubt, entry.location, table_.culprit(configs_[cycle.front()]));
    if (!diagnostic) return;
    std::vector<std::string_view> path;
    for (size_t i = 0; i < cycle.size(); ++i) {
      const uint32_t needed = cycle[(i + 1) % cycle.size()];
      path.push_back(at(cycle[i]).name());
      addNote(*diagnostic,
              fmt::format("{} {} {}", path.back(),
                          dependsOn(cycle[i], needed) ? "depends on" : "by inheritance runs after", at(needed).name()),
              locationOf(*at(cycle[i]).method));
    }
    diagnostic->message = fmt::format("dependency cycle: {} → {}", join(path, " → "), path.front());
    addConsequence(*diagnostic, refusesRun);
  }

  void addDeclared() {
    HashMap<const Definition*, uint32_t> itemOf;
    for (uint32_t item = 0; item < configs_.size(); ++item) itemOf.emplace(&at(item), item);

    // Old releases let a dependency on a group stand in for the order of inheritance, even if they do not follow it.
    const bool isOld = !context_.settings.release.groupsBreakInheritance();
    const bool followsGroups = isOld ? context_.settings.sortsByGroups() : !isGroupKind(at(0).kind);
    for (uint32_t item = 0; item < configs_.size(); ++item) {
      for (const MethodLink& link : std::ranges::equal_range(dependencies_.links, configs_[item], {}, &MethodLink::to))
        if (const auto needed = itemOf.find(&table_.definitionOf(link.from)); needed != itemOf.end())
          declared_[item].push_back(needed->second);
      if (!followsGroups) needs_[item] = declared_[item];
      if (!followsGroups && !isOld) continue;
      for (const Entry& entry : at(item).neededGroups) {
        Pattern& pattern = context_.patterns.get(entry.text, Dollar::Anchor);
        for (uint32_t other = 0; other < configs_.size(); ++other)
          if (std::ranges::any_of(at(other).groups, [&](std::string_view group) { return pattern.matches(group); }))
            declared_[item].push_back(other);
      }
    }
    if (followsGroups) needs_ = declared_;
  }

  /// A family is the methods whose classes share a base that has one of them.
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

  /// Set-up methods run from the base down, and tear-down methods from the subclass up.
  void addInheritance(std::vector<uint32_t>& family) {
    // A larger family keeps only the links to its first few methods, which are those of its bases.
    constexpr size_t mostPaired = 64;
    if (family.size() < 2) return;
    sortAsJava(family);
    const bool isBefore = isSetUp(at(family.front()).kind);
    for (size_t i = 0; i < std::min(family.size(), mostPaired); ++i)
      for (size_t j = i + 1; j < family.size(); ++j) orderPair(family[i], family[j], isBefore);
  }

  /// `upper` sorts ahead of `lower`, which it does if its class is a base of the other's, or is unrelated.
  void orderPair(uint32_t upper, uint32_t lower, bool isBefore) {
    if (&at(upper).owner() == &at(lower).owner()) return;
    if (context_.settings.release.groupsBreakInheritance()) {
      if (isBefore && !isBelow(lower, upper)) return;
      if (!at(upper).neededGroups.empty() || !at(lower).neededGroups.empty()) return;
    } else if (!isBelow(lower, upper)) {
      doubtOrder();
    }
    if (context_.settings.release.freesGroupedConfigs() && !at(isBefore ? lower : upper).groups.empty()) return;
    if (dependsOn(upper, lower) || dependsOn(lower, upper)) return;
    if (isBefore)
      needs_[lower].push_back(upper);
    else
      needs_[upper].push_back(lower);
  }

  bool dependsOn(uint32_t item, uint32_t other) const { return std::ranges::count(declared_[item], other) > 0; }

  const Context& context_;
  const StepTable& table_;
  const Dependencies& dependencies_;
  Assessment& assessment_;
  std::vector<StepNumber> configs_;
  std::vector<std::vector<uint32_t>> needs_;     ///< For each place in `configs_`, the places that must run before it.
  std::vector<std::vector<uint32_t>> declared_;  ///< The places that its annotation asks for.
};

}  // namespace

std::vector<StepNumber> sortConfigs(const Context& context, const StepTable& table, const Dependencies& dependencies,
                                    Assessment& assessment, std::vector<StepNumber> configs) {
  return configs.size() < 2 ? std::move(configs)
                            : ConfigSorter(context, table, dependencies, assessment, std::move(configs)).sort();
}

}  // namespace afv::testng
