#include "frameworks/testng/order/lifecycle.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "frameworks/reflection/java_order.hpp"

namespace afv::testng {
namespace {

/// A test with a higher `invocationCount` is listed this many times.
constexpr int mostRepeats = 100;

bool overlaps(std::span<const std::string_view> a, std::span<const std::string_view> b) {
  return std::ranges::find_first_of(a, b) != a.end();
}

class Lifecycle {
 public:
  Lifecycle(Plan& plan, std::span<const StepIndex> order) : plan_(plan), order_(order), classes_(plan.classes.size()) {
    HashSet<const Definition*> seen;
    for (const RunningClass& running : plan.classes)
      for (const ConfigKind kind : {ConfigKind::BeforeGroups, ConfigKind::AfterGroups})
        for (const StepIndex config : configsOfClass(plan, running, kind))
          if (seen.insert(&plan.definitionOf(config)).second) addGroupMethod(config);
    for (const StepIndex test : order) {
      if (isEnabled(test)) ++classes_[plan.steps[test].classIndex].testsLeft;
      if (!groups_.empty())
        for (const std::string_view group : plan.groupsOf(test)) ++groups_[group].testsLeft;
    }
  }

  std::vector<StepIndex> run() {
    invoke(configsOfPlan(plan_, ConfigKind::BeforeTest));
    for (const StepIndex test : order_) takeTurn(test);
    invoke(configsOfPlan(plan_, ConfigKind::AfterTest));
    return std::move(invocations_);
  }

 private:
  struct ClassState {
    bool hasStarted = false;
    size_t testsLeft = 0;
    std::vector<StepIndex> beforeMethod;
    std::vector<StepIndex> afterMethod;
  };

  struct GroupState {
    size_t testsLeft = 0;
    std::vector<StepIndex> before;
    std::vector<StepIndex> after;
  };

  bool isEnabled(StepIndex test) const {
    return plan_.steps[test].state == Step::State::Runs || plan_.definitionOf(test).invocationCount <= 0;
  }

  void addGroupMethod(StepIndex config) {
    const Definition& definition = plan_.definitionOf(config);
    if (definition.forGroups.empty()) return;
    // A method that inherits its class's groups is taken for a before-method and an after-method alike.
    const auto& groups = plan_.context.release.isVersion6() ? definition.forGroups : definition.groups;
    const bool inherits = groups.size() > definition.forGroups.size();
    for (const std::string_view group : groups) {
      if (inherits || definition.kind == ConfigKind::BeforeGroups) groups_[group].before.push_back(config);
      if (inherits || definition.kind == ConfigKind::AfterGroups) groups_[group].after.push_back(config);
    }
  }

  void invoke(std::span<const StepIndex> configs) {
    for (const StepIndex config : configs)
      if (plan_.steps[config].state == Step::State::Runs) invocations_.push_back(config);
  }

  void invokeEachOnce(std::vector<StepIndex> configs) {
    HashSet<StepIndex> seen;
    std::erase_if(configs, [&](StepIndex config) { return !seen.insert(config).second; });
    invoke(configs);
  }

  void invokeAround(StepIndex test, std::span<const StepIndex> configs, bool isOutermost) {
    for (const StepIndex config : configs) {
      const Definition& definition = plan_.definitionOf(config);
      if ((isOutermost || !definition.isOncePerTest) &&
          (definition.forGroups.empty() || overlaps(definition.forGroups, plan_.groupsOf(test))))
        invoke({&config, 1});
    }
  }

  /// TestNG keeps a test's groups in a `HashSet`.
  std::vector<std::string_view> groupsInHashOrder(StepIndex test) const {
    if (groups_.empty()) return {};
    auto groups = plan_.groupsOf(test);
    const uint32_t buckets = reflection::bucketCount(groups.size());
    std::ranges::stable_sort(groups, {},
                             [&](std::string_view group) { return reflection::bucketOf(javaHash(group), buckets); });
    return groups;
  }

  void startGroups(std::span<const std::string_view> groups) {
    std::vector<StepIndex> configs;
    for (const std::string_view group : groups)
      std::ranges::copy(std::exchange(groups_[group].before, {}), std::back_inserter(configs));
    invokeEachOnce(std::move(configs));
  }

  /// A method for several groups waits until the last of them ends.
  void endGroups(std::span<const std::string_view> groups) {
    const bool isModern = plan_.context.release.groupsBreakInheritance();
    const auto isOver = [&](std::string_view group) {
      return groups_.at(group).testsLeft == 0 || std::ranges::count(groups, group) > 0;
    };
    std::vector<StepIndex> configs;
    for (const std::string_view group : groups) {
      if (--groups_[group].testsLeft > 0) continue;
      for (const StepIndex config : std::exchange(groups_[group].after, {})) {
        const auto& awaited = plan_.definitionOf(config).forGroups;
        if (awaited.size() == 1 || !isModern || std::ranges::all_of(awaited, isOver)) configs.push_back(config);
      }
    }
    for (const StepIndex config : configs) {
      if (isModern)
        for (const std::string_view group : plan_.definitionOf(config).groups) groups_[group].after.clear();
      else if (config != configs.front())
        plan_.doubt(fmt::format("TestNG {} runs the @AfterGroups methods that follow {} in no fixed order.",
                                plan_.context.release.version(), plan_.labelOf(invocations_.back())));
    }
    invokeEachOnce(std::move(configs));
  }

  bool makesTestngThrow(StepIndex test) const {
    const Definition& definition = plan_.definitionOf(test);
    return !definition.annotation && !definition.home->classTest.annotation &&
           plan_.context.release.tripsOverPlainDefaults();
  }

  void takeTurn(StepIndex test) {
    const RunningClass& running = plan_.classOf(test);
    ClassState& state = classes_[plan_.steps[test].classIndex];
    if (!std::exchange(state.hasStarted, true)) {
      invoke(configsOfClass(plan_, running, ConfigKind::BeforeClass));
      state.beforeMethod = configsOfClass(plan_, running, ConfigKind::BeforeMethod);
      state.afterMethod = configsOfClass(plan_, running, ConfigKind::AfterMethod);
    }
    if (plan_.steps[test].state == Step::State::Runs) {
      const auto groups = groupsInHashOrder(test);
      startGroups(groups);
      const int repeats = std::min(plan_.definitionOf(test).invocationCount, mostRepeats);
      for (int repeat = 0; repeat < repeats; ++repeat) {
        invokeAround(test, state.beforeMethod, repeat == 0);
        invocations_.push_back(test);
        if (!makesTestngThrow(test)) invokeAround(test, state.afterMethod, repeat + 1 == repeats);
      }
      endGroups(groups);
    }
    if (isEnabled(test)) --state.testsLeft;
    if (state.testsLeft == 0) invoke(configsOfClass(plan_, running, ConfigKind::AfterClass));
  }

  Plan& plan_;
  std::span<const StepIndex> order_;
  std::vector<ClassState> classes_;
  HashMap<std::string_view, GroupState> groups_;  ///< Empty if there are no group methods.
  std::vector<StepIndex> invocations_;
};

}  // namespace

std::vector<StepIndex> lifecycleOf(Plan& plan, std::span<const StepIndex> order) {
  return Lifecycle(plan, order).run();
}

}  // namespace afv::testng
