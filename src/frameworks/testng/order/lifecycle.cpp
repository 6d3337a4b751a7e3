// Puts the configuration methods around the ordered tests, as TestNG's `TestMethodWorker` and `TestInvoker` do.

#include "frameworks/testng/order/lifecycle.hpp"

#include <algorithm>
#include <string_view>
#include <utility>

#include "frameworks/testng/order/config_order.hpp"
#include "frameworks/testng/order/group_methods.hpp"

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
        classes_(table.classes.size()),
        groupMethods_(context, table, dependencies, assessment, order) {
    for (const StepNumber test : order)
      if (isEnabled(test)) ++classes_[table.steps[test].classIndex].testsLeft;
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

  /// A test with no invocations still counts as enabled.
  bool isEnabled(StepNumber test) const {
    return table_.steps[test].state == Step::State::Runs || table_.definitionOf(test).invocationCount <= 0;
  }

  void invoke(std::span<const StepNumber> configs) {
    for (const StepNumber config : configs)
      if (table_.steps[config].state == Step::State::Runs) invocations_.push_back(config);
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
      invoke(groupMethods_.takeBefore(test));
      const int repeats = std::min(table_.definitionOf(test).invocationCount, mostRepeats);
      for (int repeat = 0; repeat < repeats; ++repeat) {
        invokeAround(test, state.beforeMethod, repeat == 0);
        invocations_.push_back(test);
        if (!makesTestngThrow(test)) invokeAround(test, state.afterMethod, repeat + 1 == repeats);
      }
      invoke(groupMethods_.takeAfter(test));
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
  GroupMethods groupMethods_;
  std::vector<StepNumber> invocations_;
};

}  // namespace

std::vector<StepNumber> lifecycleOf(const Context& context, const StepTable& table, const Dependencies& dependencies,
                                    Assessment& assessment, std::span<const StepNumber> order) {
  return Lifecycle(context, table, dependencies, assessment, order).run();
}

}  // namespace afv::testng
