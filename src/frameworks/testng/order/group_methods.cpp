// Finds the `@BeforeGroups` and `@AfterGroups` methods that surround each test, as TestNG's `ConfigurationGroupMethods`
// and `ConfigInvoker` do.

#include "frameworks/testng/order/group_methods.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdint>
#include <iterator>
#include <utility>

#include "frameworks/reflection/java_order.hpp"
#include "frameworks/testng/classes/library.hpp"
#include "frameworks/testng/order/config_order.hpp"
#include "frameworks/testng/order/sort_key.hpp"
#include "support/containers.hpp"

namespace afv::testng {

GroupMethods::GroupMethods(const Context& context, const StepTable& table, const Dependencies& dependencies,
                           Assessment& assessment, std::span<const StepNumber> tests)
    : context_(context), release_(context.settings.release), table_(table), assessment_(assessment) {
  if (release_.needsFilterForGroupMethods() && std::ranges::all_of(context.settings.groupFilters, &XmlFilter::empty))
    return;
  HashSet<const Definition*> seen;
  size_t classesWithMethods = 0;
  for (const RunningClass& running : table.classes) {
    const std::vector<StepNumber> configs = methodsOf(running, dependencies);
    if (!configs.empty()) ++classesWithMethods;
    for (const StepNumber config : configs)
      if (seen.insert(&table.definitionOf(config)).second) add(config);
  }
  if (groups_.empty()) return;
  if (classesWithMethods > 1 && release_.ordersByHash())
    assessment.doubt(
        fmt::format("TestNG {} takes the group methods of several classes in the order of their memory addresses.",
                    release_.version()));
  for (const StepNumber test : tests)
    for (const std::string_view group : table.groupsOf(test)) ++groups_[group].testsLeft;
}

std::vector<StepNumber> GroupMethods::methodsOf(const RunningClass& running, const Dependencies& dependencies) {
  std::vector<StepNumber> configs;
  for (const ConfigKind kind : {ConfigKind::BeforeGroups, ConfigKind::AfterGroups})
    std::ranges::copy(configsOfClass(context_, table_, dependencies, assessment_, running, kind),
                      std::back_inserter(configs));
  if (release_.takesAllForGroupMethods() && !running.facts->classTest.groups.empty()) addOtherKinds(running, configs);
  return configs;
}

/// They are all sorted as set-up methods, from the base down.
void GroupMethods::addOtherKinds(const RunningClass& running, std::vector<StepNumber>& configs) {
  const size_t count = configs.size();
  std::ranges::copy_if(running.configs(), std::back_inserter(configs), [&](StepNumber config) {
    const Definition& definition = table_.definitionOf(config);
    return !isGroupKind(definition.kind) && table_.steps[config].isScheduled() &&
           !isSwitchedOff(definition.annotation, "inheritGroups");
  });
  if (configs.size() == count) return;
  std::ranges::sort(configs, [&](StepNumber a, StepNumber b) {
    const auto order = table_.definitionOf(a).ownerFacts->depth <=> table_.definitionOf(b).ownerFacts->depth;
    return order != 0 ? order < 0 : sortsBefore(context_.settings, table_, a, b);
  });
  const auto isIntricate = [&](StepNumber config) {
    const Definition& definition = table_.definitionOf(config);
    return definition.hasDependencies() || definition.owner().kind == ClassDecl::Kind::Interface ||
           (!definition.groups.empty() && !definition.method->parameters.empty());
  };
  if (std::ranges::any_of(configs, isIntricate))
    assessment_.doubt(fmt::format("TestNG {} also runs the configuration methods of {} around their groups.",
                                  release_.version(), running.facts->simpleName));
}

void GroupMethods::add(StepNumber config) {
  const Definition& definition = table_.definitionOf(config);
  const bool isOtherKind = !isGroupKind(definition.kind);
  if (definition.forGroups.empty() && !isOtherKind) return;
  // A method that inherits its class's groups is taken for a before-method and an after-method alike.
  const auto& groups = release_.isVersion6() ? definition.forGroups : definition.groups;
  const bool isBoth = isOtherKind || groups.size() > definition.forGroups.size();
  for (const std::string_view group : groups) {
    if (isBoth || definition.kind == ConfigKind::BeforeGroups) groups_[group].before.push_back(config);
    if (isBoth || definition.kind == ConfigKind::AfterGroups) groups_[group].after.push_back(config);
  }
}

/// TestNG keeps a test's groups in a `HashSet`.
std::vector<std::string_view> GroupMethods::groupsInHashOrder(StepNumber test) const {
  if (groups_.empty()) return {};
  auto groups = table_.groupsOf(test);
  const uint32_t buckets = reflection::bucketCount(groups.size());
  std::ranges::stable_sort(groups, {},
                           [&](std::string_view group) { return reflection::bucketOf(javaHash(group), buckets); });
  return groups;
}

std::vector<StepNumber> GroupMethods::takeBefore(StepNumber test) {
  std::vector<StepNumber> configs;
  for (const std::string_view group : groupsInHashOrder(test))
    std::ranges::copy(std::exchange(groups_[group].before, {}), std::back_inserter(configs));
  HashSet<StepNumber> seen;
  std::erase_if(configs, [&](StepNumber config) {
    return release_.runsBeforeGroupsOnce() && isGroupKind(table_.definitionOf(config).kind) &&
           !seen.insert(config).second;
  });
  return configs;
}

/// A method for several groups waits until the last of them ends.
std::vector<StepNumber> GroupMethods::takeAfter(StepNumber test) {
  const std::vector<std::string_view> groups = groupsInHashOrder(test);
  const bool runsOnce = release_.runsAfterGroupsOnce();
  const auto isOver = [&](std::string_view group) {
    return groups_.at(group).testsLeft == 0 || std::ranges::count(groups, group) > 0;
  };
  std::vector<StepNumber> configs;
  for (const std::string_view group : groups) {
    if (--groups_[group].testsLeft > 0) continue;
    for (const StepNumber config : std::exchange(groups_[group].after, {})) {
      const auto& awaited = table_.definitionOf(config).forGroups;
      if (awaited.size() == 1 || !runsOnce || std::ranges::all_of(awaited, isOver)) configs.push_back(config);
    }
  }
  dropRepeats(configs);
  if (!runsOnce) {
    sortByHash(configs, test);
    return configs;
  }
  for (const StepNumber config : configs)
    for (const std::string_view group : table_.definitionOf(config).groups) groups_[group].after.clear();
  return configs;
}

/// Old releases gather the methods that follow a test in a hash table.
void GroupMethods::sortByHash(std::vector<StepNumber>& configs, StepNumber test) {
  const uint32_t buckets = reflection::bucketCount(configs.size());
  const auto bucketOf = [&](StepNumber config) {
    if (!release_.hashesMethodsByName()) return uint32_t{0};
    return reflection::bucketOf(methodHashOf(release_, table_.definitionOf(config)), buckets);
  };
  std::ranges::stable_sort(configs, {}, bucketOf);
  if (std::ranges::adjacent_find(configs, {}, bucketOf) != configs.end())
    assessment_.doubt(fmt::format("TestNG {} runs the @AfterGroups methods that follow {} in no fixed order.",
                                  release_.version(), table_.labelOf(test)));
}

}  // namespace afv::testng
