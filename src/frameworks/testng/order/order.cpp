#include "frameworks/testng/order/order.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "frameworks/reflection/java_order.hpp"
#include "frameworks/testng/order/test_list.hpp"
#include "frameworks/testng/plan/matcher.hpp"

namespace afv::testng {
namespace {

constexpr int64_t replayBudget = 4'000'000;
/// How many steps may be scheduled in all to try the choices that the source leaves open.
constexpr size_t mostTriedSteps = 20'000;
constexpr size_t mostOptions = 200;

/// For each `dependsOnMethods` entry, TestNG's scheduler waits for one test only.
struct Wait {
  StepIndex waiter = 0;
  std::span<const StepIndex> named;  ///< Tests with the entry's very name, of which it takes the first in its list.
  std::vector<StepIndex> declared;   ///< Otherwise: what the entry stands for, which is the order that we show.
  std::vector<StepIndex> options;    ///< And the tests from which it picks.
  uint32_t choice = 0;
};

class Scheduler {
 public:
  explicit Scheduler(Plan& plan) : plan_(plan), matcher_(plan), list_(plan, choices_) {
    std::span<const Link> links = plan.links;
    for (StepIndex step = 0; step < plan.steps.size(); ++step) {
      const auto own = links.first(static_cast<size_t>(
          std::ranges::find_if(links, [&](const Link& link) { return link.to != step; }) - links.begin()));
      links = links.subspan(own.size());
      if (plan.steps[step].isScheduled() && plan.definitionOf(step).isTest()) addWaits(step, own);
    }
  }

  Order order() {
    const Run shown = run();
    Order order{shown.steps(), {}, shown.end};
    if (plan_.context.detail == Detail::OrderReasons) order.reasons = explainOrder(plan_, list_, shown);
    if (shown.end == ReplayEnd::TooLarge)
      plan_.doubt(
          "Dependencies or priorities go against the order of the classes, and with this many tests the way in which "
          "TestNG settles that is only approximated.");
    if (shown.end == ReplayEnd::Arbitrary)
      plan_.doubt(
          "Priorities go against dependencies or the order of the classes, and TestNG 6 settles part of that by the "
          "addresses of its objects.");
    if (shown.end == ReplayEnd::Refused && !plan_.isRefused)
      plan_.doubt(
          fmt::format("The order is partial: TestNG {} cannot settle the conflict between dependencies, priorities and "
                      "class order, and may leave tests out.",
                      plan_.context.release.version()));
    if (!plan_.isRefused) tryChoices(order.steps);
    return order;
  }

 private:
  void tryChoices(const std::vector<StepIndex>& shown) {
    size_t tried = 0;
    while (choices_.advance()) {
      tried += shown.size();
      const bool isTooMuch = tried > std::max(mostTriedSteps, 2 * shown.size());
      if (!isTooMuch) {
        const Run other = run();
        if (other.end == ReplayEnd::Finished && other.steps() == shown) continue;
      }
      plan_.doubt(choices_.lastMoved().doubt);
      return;
    }
  }

  std::span<const StepIndex> scheduledExactly(Query query) {
    const auto named = query.isQualified ? matcher_.exactly(query) : std::span<const StepIndex>();
    return std::ranges::any_of(named, [&](StepIndex test) { return plan_.steps[test].isScheduled(); }) ? named
                                                                                                       : named.first(0);
  }

  /// The matches of all the test's entries, anywhere in the plan.
  std::vector<StepIndex> allMatches(StepIndex test) {
    std::vector<StepIndex> all;
    for (const Entry& entry : plan_.definitionOf(test).neededMethods) {
      // Many subclasses each have a copy of an inherited test, and listing those for each of them would be quadratic.
      const bool isCommon = matcher_.exactly(queryOf(entry)).size() > mostOptions;
      if (!isCommon)
        std::ranges::copy(matcher_.find(test, entry, Matcher::Pool::WholePlan).steps, std::back_inserter(all));
      if (isCommon || all.size() > mostOptions) {
        plan_.doubt(doubtAbout(test));
        return {};
      }
    }
    std::ranges::sort(all);
    all.erase(std::ranges::unique(all).begin(), all.end());
    return all;
  }

  std::string doubtAbout(StepIndex test) const {
    return fmt::format(
        "{} depends on a pattern, or on a test that is overridden or missing. For that entry TestNG waits for just one "
        "of its prerequisites, so it may run before another.",
        plan_.labelOf(test));
  }

  void addWaits(StepIndex test, std::span<const Link> links) {
    std::optional<std::vector<StepIndex>> options;
    for (const Entry& entry : plan_.definitionOf(test).neededMethods) {
      const auto own = std::ranges::equal_range(links, &entry, {}, &Link::entry);
      if (!entry.isKnown) continue;
      Query query = queryOf(entry);
      Wait wait{.waiter = test, .named = scheduledExactly(query)};
      if (wait.named.empty() && plan_.context.release.schedulesPatterns()) {
        if (!options) options = allMatches(test);
        wait.options = *options;
      }
      query.owner = plan_.classOf(test).type().name;
      if (wait.named.empty() && wait.options.empty()) wait.named = scheduledExactly(query);
      const bool isDropped = wait.options.empty() && plan_.definitionOf(test).ignoresMissing;
      for (const Link& link : own)
        if (wait.named.empty() && !isDropped && link.isDrawn && plan_.steps[link.from].isScheduled())
          wait.declared.push_back(link.from);
      if (wait.options.size() == 1) wait.declared = wait.options;
      if (wait.options.size() > 1) wait.choice = choices_.add(wait.options.size(), doubtAbout(test));
      waits_.push_back(std::move(wait));
    }
  }

  void addMethodGates(Run& run, std::span<const uint32_t> itemOf) const {
    HashMap<const StepIndex*, uint32_t> firstOf;
    for (const Wait& wait : waits_) {
      Gate gate{.weight = Weight::Method, .waiters = {itemOf[wait.waiter]}};
      if (!wait.named.empty()) {
        if (!firstOf.contains(wait.named.data()))
          firstOf.emplace(wait.named.data(),
                          itemOf[std::ranges::min(wait.named, {}, [&](StepIndex test) { return itemOf[test]; })]);
        gate.members = {firstOf.at(wait.named.data())};
      } else if (wait.options.size() > 1 && choices_.taken(wait.choice) != Choices::shown) {
        gate.members = {itemOf[wait.options[choices_.taken(wait.choice)]]};
      } else {
        for (const StepIndex test : wait.declared) gate.members.push_back(itemOf[test]);
      }
      run.gates.push_back(std::move(gate));
    }
  }

  /// Makes each of the batches wait for the one before it.
  static void addChain(Run& run, Weight weight, const auto& batches) {
    const std::vector<uint32_t>* previous = nullptr;
    for (const std::vector<uint32_t>& batch : batches) {
      if (previous) run.gates.push_back({weight, *previous, batch});
      previous = &batch;
    }
  }

  void addSoftGates(Run& run) const {
    const bool isVersion6 = plan_.context.release.isVersion6();
    const XmlSettings settings = plan_.settings();
    std::vector<std::vector<uint32_t>> byPosition(plan_.positions);
    std::map<int, std::vector<uint32_t>> byPriority;
    std::vector<std::vector<uint32_t>> byInstance;
    HashMap<uint32_t, size_t> instanceOf;
    for (uint32_t item = 0; item < run.list.size(); ++item) {
      const Step& step = plan_.steps[run.list[item]];
      if (const RunningClass& running = plan_.classes[step.classIndex]; running.isListed)
        byPosition[running.position].push_back(item);
      if (isVersion6) byPriority[step.definition->priority].push_back(item);
      if (!settings.groupsByInstance) continue;
      const auto [instance, isNew] = instanceOf.emplace(step.classIndex, byInstance.size());
      if (isNew) byInstance.emplace_back();
      byInstance[instance->second].push_back(item);
    }
    // In TestNG 6 a class without tests breaks the chain.
    if (!isVersion6) std::erase_if(byPosition, [](const auto& items) { return items.empty(); });
    const bool hasGroups = std::ranges::any_of(
        run.gates, [](const Gate& gate) { return gate.weight == Weight::Group && !gate.waiters.empty(); });
    if (settings.preservesOrder && !hasGroups) addChain(run, Weight::ClassOrder, byPosition);
    std::vector<std::vector<uint32_t>> levels;
    levels.reserve(byPriority.size());
    for (auto& [priority, items] : byPriority) levels.push_back(std::move(items));
    addChain(run, Weight::Priority, levels);
    addChain(run, Weight::Instance, byInstance);
  }

  /// Once any test has a priority, TestNG 7 runs one test at a time, by priority and method name.
  std::vector<uint32_t> ranksOf(const std::vector<StepIndex>& list) const {
    const auto priorityOf = [&](StepIndex test) { return plan_.definitionOf(test).priority; };
    if (plan_.context.release.isVersion6() || std::ranges::none_of(list, priorityOf)) return {};
    struct Key {
      int priority;
      uint32_t item;
      std::string_view name;
    };
    std::vector<Key> keys;
    keys.reserve(list.size());
    for (uint32_t item = 0; item < list.size(); ++item)
      keys.push_back({priorityOf(list[item]), item, plan_.definitionOf(list[item]).name()});
    std::ranges::stable_sort(keys, [](const Key& a, const Key& b) {
      return a.priority != b.priority ? a.priority < b.priority : reflection::compareAsJava(a.name, b.name) < 0;
    });
    std::vector<uint32_t> ranks(list.size());
    for (uint32_t rank = 0; rank < keys.size(); ++rank) ranks[keys[rank].item] = rank;
    return ranks;
  }

  Run run() {
    Run run{.list = list_.build()};
    std::vector<uint32_t> itemOf(plan_.steps.size(), UINT32_MAX);
    for (uint32_t item = 0; item < run.list.size(); ++item) itemOf[run.list[item]] = item;
    addMethodGates(run, itemOf);
    for (const Hub& hub : plan_.hubs) run.gates.push_back(gateOf(plan_, hub, itemOf));
    addSoftGates(run);
    const std::vector<uint32_t> ranks = ranksOf(run.list);
    run.isRanked = !ranks.empty();
    run.schedule = passGates(run.list.size(), run.gates, ranks);
    if (!run.schedule.hasStalled) return run;
    Schedule exact;
    run.end = replayStalls(run.list.size(), run.gates, ranks, plan_.context.release.isVersion6(), budget_, exact);
    if (run.end <= ReplayEnd::Arbitrary) run.schedule = std::move(exact);
    return run;
  }

  Plan& plan_;
  Matcher matcher_;
  Choices choices_;
  TestList list_;
  std::vector<Wait> waits_;
  int64_t budget_ = replayBudget;
};

}  // namespace

std::vector<StepIndex> Run::steps() const {
  std::vector<StepIndex> steps;
  steps.reserve(list.size());
  for (const uint32_t item : schedule.order) steps.push_back(list[item]);
  return steps;
}

Order orderTests(Plan& plan) { return Scheduler(plan).order(); }

}  // namespace afv::testng
