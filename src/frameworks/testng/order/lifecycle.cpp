// Puts the configuration methods around the ordered tests, as TestNG's `TestMethodWorker`, `TestInvoker` and
// `ConfigurationGroupMethods` do.

#include "frameworks/testng/order/lifecycle.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdint>
#include <iterator>
#include <string_view>
#include <utility>

#include "frameworks/reflection/java_order.hpp"
#include "frameworks/testng/order/config_order.hpp"
#include "support/hash_map.hpp"

namespace afv::testng {
namespace {

/// A test with a higher `invocationCount` is listed this many times.
constexpr int mostRepeats = 100;

bool overlaps(std::span<const std::string_view> a, std::span<const std::string_view> b) {
  return std::ranges::find_first_of(a, b) != a.end();
}

class Lifecycle {
 public:
  Lifecycle(const Context& context, const StepTable& table, const Dependencies& dependencies, Assessment& assessment,
            std::span<const StepNumber> order)
      : context_(context),
        table_(table),
        dependencies_(dependencies),
        assessment_(assessment),
        order_(order),
        classes_(table.classes.size()) {
    HashSet<const Definition*> seen;
    for (const RunningClass& running : table.classes)
      for (const ConfigKind kind : {ConfigKind::BeforeGroups, ConfigKind::AfterGroups})
        for (const StepNumber config : configsOfClass(context, table, dependencies, assessment, running, kind))
          if (seen.insert(&table.definitionOf(config)).second) addGroupMethod(config);
    for (const StepNumber test : order) {
      if (isEnabled(test)) ++classes_[table.steps[test].classIndex].testsLeft;
      if (!groups_.empty())
        for (const std::string_view group : table.groupsOf(test)) ++groups_[group].testsLeft;
    }
  }

  std::vector<StepNumber> run() {
    invoke(configsOfPlan(context_, table_, dependencies_, assessment_, ConfigKind::BeforeTest));
    for (const StepNumber test : order_) takeTurn(test);
    invoke(configsOfPlan(context_, table_, dependencies_, assessment_, ConfigKind::AfterTest));
    return std::move(invocations_);
  }

 private:
  struct ClassState {
    bool hasStarted = false;
    size_t testsLeft = 0;
    std::vector<StepNumber> beforeMethod;
    std::vector<StepNumber> afterMethod;
  };

  struct GroupState {
    size_t testsLeft = 0;
    std::vector<StepNumber> before;
    std::vector<StepNumber> after;
  };

  /// A test with no invocations still counts as enabled.
  bool isEnabled(StepNumber test) const {
    return table_.steps[test].state == Step::State::Runs || table_.definitionOf(test).invocationCount <= 0;
  }

  void addGroupMethod(StepNumber config) {
    const Definition& definition = table_.definitionOf(config);
    if (definition.forGroups.empty()) return;
    // A method that inherits its class's groups is taken for a before-method and an after-method alike.
    const auto& groups = context_.settings.release.isVersion6() ? definition.forGroups : definition.groups;
    const bool inherits = groups.size() > definition.forGroups.size();
    for (const std::string_view group : groups) {
      if (inherits || definition.kind == ConfigKind::BeforeGroups) groups_[group].before.push_back(config);
      if (inherits || definition.kind == ConfigKind::AfterGroups) groups_[group].after.push_back(config);
    }
  }

  void invoke(std::span<const StepNumber> configs) {
    for (const StepNumber config : configs)
      if (table_.steps[config].state == Step::State::Runs) invocations_.push_back(config);
  }

  void invokeEachOnce(std::vector<StepNumber> configs) {
    HashSet<StepNumber> seen;
    std::erase_if(configs, [&](StepNumber config) { return !seen.insert(config).second; });
    invoke(configs);
  }

  /// `isOutermost` tells whether this is before the first repeat of the test, or after the last.
  void invokeAround(StepNumber test, std::span<const StepNumber> configs, bool isOutermost) {
    for (const StepNumber config : configs) {
      const Definition& definition = table_.definitionOf(config);
      if ((isOutermost || !definition.isOncePerTest) &&
          (definition.forGroups.empty() || overlaps(definition.forGroups, table_.groupsOf(test))))
        invoke({&config, 1});
    }
  }

  /// TestNG keeps a test's groups in a `HashSet`.
  std::vector<std::string_view> groupsInHashOrder(StepNumber test) const {
    if (groups_.empty()) return {};
    auto groups = table_.groupsOf(test);
    const uint32_t buckets = reflection::bucketCount(groups.size());
    std::ranges::stable_sort(groups, {},
                             [&](std::string_view group) { return reflection::bucketOf(javaHash(group), buckets); });
    return groups;
  }

  void startGroups(std::span<const std::string_view> groups) {
    std::vector<StepNumber> configs;
    for (const std::string_view group : groups)
      std::ranges::copy(std::exchange(groups_[group].before, {}), std::back_inserter(configs));
    invokeEachOnce(std::move(configs));
  }

  /// A method for several groups waits until the last of them ends.
  void endGroups(std::span<const std::string_view> groups) {
    const bool runsOnce = context_.settings.release.runsAfterGroupsOnce();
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
    for (const StepNumber config : configs) {
      if (runsOnce)
        for (const std::string_view group : table_.definitionOf(config).groups) groups_[group].after.clear();
      else if (config != configs.front())
        assessment_.doubt(fmt::format("TestNG {} runs the @AfterGroups methods that follow {} in no fixed order.",
                                      context_.settings.release.version(), table_.labelOf(invocations_.back())));
    }
    invokeEachOnce(std::move(configs));
  }

  bool makesTestngThrow(StepNumber test) const {
    const Definition& definition = table_.definitionOf(test);
    return !definition.annotation && !definition.ownerFacts->classTest.annotation &&
           context_.settings.release.throwsAfterPlainDefaults();
  }

  void takeTurn(StepNumber test) {
    const RunningClass& running = table_.classOf(test);
    ClassState& state = classes_[table_.steps[test].classIndex];
    if (!std::exchange(state.hasStarted, true)) {
      invoke(configsOfClass(context_, table_, dependencies_, assessment_, running, ConfigKind::BeforeClass));
      state.beforeMethod =
          configsOfClass(context_, table_, dependencies_, assessment_, running, ConfigKind::BeforeMethod);
      state.afterMethod =
          configsOfClass(context_, table_, dependencies_, assessment_, running, ConfigKind::AfterMethod);
    }
    if (table_.steps[test].state == Step::State::Runs) {
      const auto groups = groupsInHashOrder(test);
      startGroups(groups);
      const int repeats = std::min(table_.definitionOf(test).invocationCount, mostRepeats);
      for (int repeat = 0; repeat < repeats; ++repeat) {
        invokeAround(test, state.beforeMethod, repeat == 0);
        invocations_.push_back(test);
        if (!makesTestngThrow(test)) invokeAround(test, state.afterMethod, repeat + 1 == repeats);
      }
      endGroups(groups);
    }
    if (isEnabled(test)) --state.testsLeft;
    if (state.testsLeft == 0)
      invoke(configsOfClass(context_, table_, dependencies_, assessment_, running, ConfigKind::AfterClass));
  }

  const Context& context_;
  const StepTable& table_;
  const Dependencies& dependencies_;
  Assessment& assessment_;
  std::span<const StepNumber> order_;
  std::vector<ClassState> classes_;
  HashMap<std::string_view, GroupState> groups_;  ///< Empty if there are no group methods.
  std::vector<StepNumber> invocations_;
};

}  // namespace

std::vector<StepNumber> lifecycleOf(const Context& context, const StepTable& table, const Dependencies& dependencies,
                                    Assessment& assessment, std::span<const StepNumber> order) {
  return Lifecycle(context, table, dependencies, assessment, order).run();
}

}  // namespace afv::testng
