// Orders the tests: it makes the waits that TestNG's `DynamicGraphHelper` makes, schedules them, and tries the choices
// that the source leaves open.

#include "frameworks/testng/order/order.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdint>
#include <map>
#include <numeric>
#include <span>
#include <string_view>
#include <utility>

#include "frameworks/reflection/java_order.hpp"
#include "frameworks/testng/order/choices.hpp"
#include "frameworks/testng/order/class_order.hpp"
#include "frameworks/testng/order/entry_waits.hpp"
#include "frameworks/testng/order/order_reasons.hpp"
#include "frameworks/testng/order/schedule.hpp"
#include "frameworks/testng/order/simulated_run.hpp"
#include "frameworks/testng/order/test_list.hpp"
#include "frameworks/testng/order/two_lists.hpp"
#include "frameworks/testng/order/workers.hpp"
#include "model/partial_order.hpp"
#include "support/hash_map.hpp"

namespace afv::testng {
namespace {

/// Roughly, how many waits between pairs may be looked at to settle the stalls of one plan.
constexpr int64_t replayBudget = 4'000'000;
/// How many steps may be scheduled in all to try the choices that the source leaves open.
constexpr size_t mostTriedSteps = 20'000;

class Scheduler {
 public:
  Scheduler(const RunSettings& settings, const StepTable& table, const Matcher& matcher,
            const Dependencies& dependencies, bool hasInterceptor, Assessment& assessment)
      : settings_(settings),
        table_(table),
        dependencies_(dependencies),
        hasInterceptor_(hasInterceptor),
        assessment_(assessment),
        classOrder_(settings, choices_),
        list_(settings, table, dependencies, classOrder_, assessment, choices_),
        waits_(findEntryWaits(settings, table, matcher, dependencies, assessment, choices_)) {}

  TestOrder order(Detail detail) {
    const SimulatedRun shown = run();
    TestOrder order{shown.steps(), {}, shown.end};
    if (detail == Detail::OrderReasons) order.reasons = explainOrder(settings_, table_, list_, shown);
    if (shown.end == ReplayEnd::TooLarge)
      assessment_.doubt(
          "Dependencies or priorities conflict with the order of the classes. With this many tests, the order that "
          "TestNG then chooses can only be estimated.");
    if (shown.end == ReplayEnd::Arbitrary)
      assessment_.doubt(
          "Priorities conflict with dependencies or with the order of the classes, and TestNG 6 decides part of the "
          "order by the memory addresses of its objects.");
    if (shown.end == ReplayEnd::Refused && !assessment_.isRefused())
      assessment_.doubt(
          fmt::format("{}: TestNG {} cannot resolve the conflict between dependencies, priorities "
                      "and class order, and may leave tests out.",
                      partialOrderLead, settings_.release.version()));
    classOrder_.doubtAddresses(table_, shown.list, assessment_);
    if (!assessment_.isRefused()) tryChoices(order.steps, shown.schedule.hasStalled);
    return order;
  }

 private:
  /// Runs again with every way of choosing, and adds a doubt if one gives another order.
  void tryChoices(const std::vector<StepNumber>& shown, bool hasStalled) {
    size_t tried = 0;
    while (choices_.advance()) {
      tried += shown.size();
      const bool isTooMuch = tried > std::max(mostTriedSteps, 2 * shown.size());
      if (!isTooMuch) {
        const SimulatedRun other = run();
        if (other.end == ReplayEnd::Finished && other.steps() == shown) continue;
      }
      const Choices::ChoicePoint& blamed = choices_.lastMoved();
      const bool isConfined = !hasStalled && std::ranges::all_of(choices_.points(), [&](const auto& point) {
        return point.touched == blamed.touched;
      });
      assessment_.doubt(blamed.doubt, isConfined ? blamed.touched : nullptr);
      return;
    }
  }

  void addMethodRules(SimulatedRun& run, std::span<const uint32_t> itemOf) const {
    const auto firstItem = [&](std::span<const StepNumber> tests) {
      return itemOf[std::ranges::min(tests, {}, [&](StepNumber test) { return itemOf[test]; })];
    };
    // Entries of one name share their list, so its first item is looked for once.
    HashMap<const StepNumber*, uint32_t> firstOf;
    for (const EntryWait& wait : waits_) {
      WaitRule rule{.weight = Weight::Method, .waiters = {itemOf[wait.waiter]}};
      if (wait.isWithinClass) {
        rule.members = {firstItem(wait.named)};
      } else if (!wait.named.empty()) {
        if (!firstOf.contains(wait.named.data())) firstOf.emplace(wait.named.data(), firstItem(wait.named));
        rule.members = {firstOf.at(wait.named.data())};
      } else if (wait.options.size() > 1 && choices_.taken(wait.choice) != Choices::shown) {
        rule.members = {itemOf[wait.options[choices_.taken(wait.choice)]]};
      } else {
        for (const StepNumber test : wait.declared) rule.members.push_back(itemOf[test]);
      }
      run.rules.push_back(std::move(rule));
    }
  }

  /// Makes each of the batches wait for the one before it.
  static void addChain(SimulatedRun& run, Weight weight, const auto& batches) {
    const std::vector<uint32_t>* previous = nullptr;
    for (const std::vector<uint32_t>& batch : batches) {
      if (previous) run.rules.push_back({weight, *previous, batch});
      previous = &batch;
    }
  }

  /// The waits that no annotation declares: for earlier classes, lower priorities and other instances.
  void addOrderingRules(SimulatedRun& run) const {
    const Release& release = settings_.release;
    const bool waitsForPriorities = release.isVersion6() && release.scheduling() >= Scheduling::WeightedWaits;
    std::vector<std::vector<uint32_t>> byPosition(table_.positions);
    std::map<int, std::vector<uint32_t>> byPriority;
    std::vector<std::vector<uint32_t>> byInstance;
    HashMap<uint32_t, size_t> instanceOf;
    for (uint32_t item = 0; item < run.list.size(); ++item) {
      const Step& step = table_.steps[run.list[item]];
      if (const RunningClass& running = table_.classes[step.classIndex]; running.isListed)
        byPosition[running.position].push_back(item);
      if (waitsForPriorities) byPriority[step.definition->priority].push_back(item);
      if (!classOrder_.groupsByInstance()) continue;
      const auto [instance, isNew] = instanceOf.emplace(step.classIndex, byInstance.size());
      if (isNew) byInstance.emplace_back();
      byInstance[instance->second].push_back(item);
    }
    if (!release.breaksClassChain()) std::erase_if(byPosition, [](const auto& items) { return items.empty(); });
    const bool hasGroups = std::ranges::any_of(
        run.rules, [](const WaitRule& rule) { return rule.weight == Weight::Group && !rule.waiters.empty(); });
    // Any value of `parallel` switches class order off, although "tests" leaves a `<test>` on one thread.
    if (classOrder_.isPreserved() && !(hasGroups && release.groupsBreakClassOrder()) &&
        settings_.options.parallel.empty())
      addChain(run, Weight::ClassOrder, byPosition);
    std::vector<std::vector<uint32_t>> levels;
    levels.reserve(byPriority.size());
    for (auto& [priority, items] : byPriority) levels.push_back(std::move(items));
    addChain(run, Weight::Priority, levels);
    addChain(run, Weight::Instance, byInstance);
  }

  /// Once any test has a priority, TestNG 7 runs one test at a time, by priority and method name. Under an
  /// interceptor it does so by their places in the list.
  std::vector<uint32_t> ranksOf(const std::vector<StepNumber>& list) const {
    const auto priorityOf = [&](StepNumber test) { return table_.definitionOf(test).priority; };
    if (settings_.release.isVersion6() || (!hasInterceptor_ && std::ranges::none_of(list, priorityOf))) return {};
    std::vector<uint32_t> ranks(list.size());
    std::iota(ranks.begin(), ranks.end(), 0);
    if (hasInterceptor_) return ranks;
    struct RankKey {
      int priority;
      uint32_t item;
      std::string_view name;
    };
    std::vector<RankKey> keys;
    keys.reserve(list.size());
    for (uint32_t item = 0; item < list.size(); ++item)
      keys.push_back({priorityOf(list[item]), item, table_.definitionOf(list[item]).name()});
    std::ranges::stable_sort(keys, [](const RankKey& a, const RankKey& b) {
      return a.priority != b.priority ? a.priority < b.priority : reflection::compareAsJava(a.name, b.name) < 0;
    });
    for (uint32_t rank = 0; rank < keys.size(); ++rank) ranks[keys[rank].item] = rank;
    return ranks;
  }

  void scheduleWaves(SimulatedRun& run) {
    addOrderingRules(run);
    StallSettings stall{settings_.release.scheduling(), ranksOf(run.list), {}};
    run.isRanked = !stall.ranks.empty() && !hasInterceptor_;
    run.schedule = scheduleItems(run.list.size(), run.rules, stall.ranks);
    if (run.schedule.hasStalled) {
      if (settings_.release.givesWayByPriority())
        for (const StepNumber test : run.list) stall.priorities.push_back(table_.definitionOf(test).priority);
      Schedule exact;
      run.end = replayStalls(run.list.size(), run.rules, stall, budget_, exact);
      if (ranToEnd(run.end)) run.schedule = std::move(exact);
    }
    if (stall.ranks.empty() && !arrangeWaves(settings_, table_, list_, classOrder_.isPreserved(), run))
      assessment_.doubt(
          fmt::format("A test is listed before several of its prerequisites, and TestNG {} orders those "
                      "by a hash table.",
                      settings_.release.version()));
  }

  /// Without a scheduler the list is the running order, even where it goes against a dependency.
  static void followList(SimulatedRun& run) {
    for (uint32_t item = 0; item < run.list.size(); ++item) run.schedule.addWave({&item, 1});
    const auto isBroken = [](const WaitRule& rule) {
      return !rule.members.empty() && !rule.waiters.empty() &&
             std::ranges::max(rule.members) > std::ranges::min(rule.waiters);
    };
    if (std::ranges::any_of(run.rules, isBroken)) run.end = ReplayEnd::Refused;
  }

  SimulatedRun run() {
    const bool hasScheduler = settings_.release.scheduling() != Scheduling::TwoLists;
    SimulatedRun run{.list = hasScheduler ? list_.sorted()
                                          : runAsTwoLists(table_, dependencies_, list_, classOrder_.isPreserved())};
    if (hasScheduler) list_.regroup(run.list, classOrder_.isPreserved());
    const std::vector<uint32_t> itemOf = run.itemsByStep(table_);
    addMethodRules(run, itemOf);
    for (const AwaitedGroup& awaited : dependencies_.groups) run.rules.push_back(waitRuleOf(table_, awaited, itemOf));
    if (hasScheduler)
      scheduleWaves(run);
    else
      followList(run);
    return run;
  }

  const RunSettings& settings_;
  const StepTable& table_;
  const Dependencies& dependencies_;
  bool hasInterceptor_;
  Assessment& assessment_;
  Choices choices_;
  ClassOrder classOrder_;
  TestList list_;
  std::vector<EntryWait> waits_;
  int64_t budget_ = replayBudget;
};

}  // namespace

TestOrder orderTests(const RunSettings& settings, const StepTable& table, const Matcher& matcher,
                     const Dependencies& dependencies, Assessment& assessment, Detail detail, bool hasInterceptor) {
  return Scheduler(settings, table, matcher, dependencies, hasInterceptor, assessment).order(detail);
}

}  // namespace afv::testng
