// Says in words why each test runs where it does.

#include "frameworks/testng/order/order_reasons.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdint>
#include <iterator>
#include <string>
#include <string_view>
#include <utility>

#include "frameworks/testng/order/schedule.hpp"
#include "frameworks/testng/order/sort_key.hpp"

namespace afv::testng {
namespace {

using Cause = OrderReason::Cause;

class Explainer {
 public:
  Explainer(const RunSettings& settings, const StepTable& table, const TestList& list, const SimulatedRun& run)
      : settings_(settings), table_(table), list_(list), run_(run), steps_(run.steps()), waits_(steps_.size()) {
    std::vector<uint32_t> placeOf(steps_.size());
    for (uint32_t place = 0; place < steps_.size(); ++place) placeOf[run.schedule.order[place]] = place;
    for (const WaitRule& rule : run.rules) {
      std::vector<uint32_t> places;
      places.reserve(rule.members.size());
      for (const uint32_t member : rule.members) places.push_back(placeOf[member]);
      std::ranges::sort(places);
      for (const uint32_t waiter : rule.waiters) {
        const uint32_t place = placeOf[waiter];
        if (places.empty()) continue;
        if (places.back() > place) waits_[place].overtaken = &rule;
        const auto after = std::ranges::lower_bound(places, place);
        if (after != places.begin()) waits_[place].consider(rule, *std::prev(after));
      }
    }
  }

  OrderReason explain(uint32_t place) const {
    const LastWait& waits = waits_[place];
    const auto& waves = run_.schedule.waves;
    const bool startsWave = place == 0 || waves[place] != waves[place - 1];
    if (waits.overtaken && startsWave) return explainOvertaking(*waits.overtaken);
    if (place == 0) return {Cause::First, "first among the tests that wait for nothing"};
    if (waits.rule && startsWave && waves[waits.place] == waves[place - 1]) return explainWait(place, waits);
    OrderReason reason = explainTie(steps_[place - 1], steps_[place]);
    if (waits.rule && waits.rule->weight >= Weight::Group)
      reason.text = fmt::format("{}; {}", explainWait(place, waits).text, reason.text);
    return reason;
  }

 private:
  /// What held a test back longest.
  struct LastWait {
    const WaitRule* rule = nullptr;       ///< The last to be met, and of those the heaviest.
    uint32_t place = 0;                   ///< That of the step which met it.
    const WaitRule* overtaken = nullptr;  ///< One that was not yet met when the test ran.

    void consider(const WaitRule& other, uint32_t metAt) {
      if (rule && std::pair(metAt, other.weight) <= std::pair(place, rule->weight)) return;
      rule = &other;
      place = metAt;
    }
  };

  std::string nameSeenFrom(StepNumber other, StepNumber step) const {
    const bool isSameClass = table_.steps[other].classIndex == table_.steps[step].classIndex;
    return isSameClass ? std::string(table_.definitionOf(other).name()) : table_.labelOf(other);
  }

  std::string_view classNameOf(StepNumber step) const { return withoutPackage(table_.classOf(step).type().name); }

  static OrderReason explainOvertaking(const WaitRule& rule) {
    switch (rule.weight) {
      case Weight::Method:
        return {Cause::Dependency, "before a test that it depends on, because they form a cycle"};
      case Weight::Group:
        return {Cause::Group,
                fmt::format("before group {} is done, because that group also depends on it", rule.group)};
      case Weight::Priority:
        return {Cause::Priority, "before a test of lower priority, which waits for a dependency"};
      default:
        return {Cause::ClassOrder, "before an earlier class is done, because the rest of that class has to wait"};
    }
  }

  OrderReason explainWait(uint32_t place, const LastWait& waits) const {
    const StepNumber step = steps_[place];
    const StepNumber last = steps_[waits.place];
    switch (waits.rule->weight) {
      case Weight::Method:
        return {Cause::Dependency, fmt::format("after {}, which it depends on", nameSeenFrom(last, step))};
      case Weight::Group:
        return {Cause::Group, fmt::format("after group {}, which it depends on and which ends with {}",
                                          waits.rule->group, nameSeenFrom(last, step))};
      case Weight::Priority:
        return explainPriority(last, step);
      default:
        return {Cause::ClassOrder, fmt::format("after all of {}, the class before it", classNameOf(last))};
    }
  }

  OrderReason explainPriority(StepNumber before, StepNumber step) const {
    return {Cause::Priority, fmt::format("after {}, by priority ({} before {})", nameSeenFrom(before, step),
                                         table_.definitionOf(before).priority, table_.definitionOf(step).priority)};
  }

  /// Why a step follows another although both were free.
  OrderReason explainTie(StepNumber before, StepNumber step) const {
    const Definition& first = table_.definitionOf(before);
    const Definition& second = table_.definitionOf(step);
    const std::string name = nameSeenFrom(before, step);
    if (first.priority < second.priority) return explainPriority(before, step);
    if (run_.isRanked && first.name() != second.name()) return {Cause::Name, fmt::format("after {}, by name", name)};
    if (table_.classOf(before).position != table_.classOf(step).position)
      return {Cause::ClassOrder, fmt::format("after {}, by class order", name)};
    if (list_.includePosition(before) < list_.includePosition(step))
      return {Cause::IncludeOrder, fmt::format("after {}, by the order of the <include> elements", name)};
    if (settings_.release.ordersByHash() && list_.isSetAside(step) && list_.isSetAside(before))
      return {Cause::Hash, fmt::format("after {}, by the hashes of their names", name)};
    if (settings_.release.scheduling() == Scheduling::TwoLists && !sortsBefore(settings_, table_, before, step))
      return {Cause::Dependency,
              fmt::format("after {}, because tests with dependencies between them run together", name)};
    if (list_.isSetAside(step) && !list_.isSetAside(before) && !sortsBefore(settings_, table_, before, step))
      return {Cause::Hash,
              fmt::format("after {}: it has no dependencies, and TestNG moves it to the end by the hash of its name",
                          name)};
    if (!sortsBefore(settings_, table_, before, step))
      return {Cause::Dependency, fmt::format("after {}, whose prerequisites sort before its own", name)};
    if (&first.owner() == &second.owner()) return {Cause::Name, fmt::format("after {}, by name", name)};
    return {Cause::Name, fmt::format("after {}, by the name of the declaring class ({} before {})", name,
                                     withoutPackage(first.owner().name), withoutPackage(second.owner().name))};
  }

  const RunSettings& settings_;
  const StepTable& table_;
  const TestList& list_;
  const SimulatedRun& run_;
  std::vector<StepNumber> steps_;
  std::vector<LastWait> waits_;
};

}  // namespace

std::vector<OrderReason> explainOrder(const RunSettings& settings, const StepTable& table, const TestList& list,
                                      const SimulatedRun& run) {
  const Explainer explainer(settings, table, list, run);
  std::vector<OrderReason> reasons;
  reasons.reserve(run.list.size());
  for (uint32_t place = 0; place < run.list.size(); ++place) reasons.push_back(explainer.explain(place));
  return reasons;
}

}  // namespace afv::testng
