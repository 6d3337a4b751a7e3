#include <fmt/format.h>

#include <algorithm>
#include <optional>

#include "frameworks/testng/order/order.hpp"
#include "frameworks/testng/order/test_list.hpp"

namespace afv::testng {
namespace {

using Cause = OrderReason::Cause;

class Explainer {
 public:
  Explainer(const Plan& plan, const TestList& list, const Run& run)
      : plan_(plan), list_(list), run_(run), steps_(run.steps()), waits_(steps_.size()) {
    std::vector<uint32_t> placeOf(steps_.size());
    for (uint32_t place = 0; place < steps_.size(); ++place) placeOf[run.schedule.order[place]] = place;
    for (const Gate& gate : run.gates) {
      std::vector<uint32_t> places;
      places.reserve(gate.members.size());
      for (const uint32_t member : gate.members) places.push_back(placeOf[member]);
      std::ranges::sort(places);
      for (const uint32_t waiter : gate.waiters) {
        const uint32_t place = placeOf[waiter];
        if (places.empty()) continue;
        if (places.back() > place) waits_[place].overtaken = &gate;
        const auto after = std::ranges::lower_bound(places, place);
        if (after != places.begin()) waits_[place].consider(gate, *std::prev(after));
      }
    }
  }

  OrderReason explain(uint32_t place) const {
    const Waits& waits = waits_[place];
    const auto& waves = run_.schedule.waves;
    const bool startsWave = place == 0 || waves[place] != waves[place - 1];
    if (waits.overtaken && startsWave) return explainOvertaking(*waits.overtaken);
    if (place == 0) return {Cause::First, "first: it waits for nothing, and sorts ahead of the others that do not"};
    if (waits.gate && startsWave && waves[waits.place] == waves[place - 1]) return explainWait(place, waits);
    OrderReason reason = explainTie(steps_[place - 1], steps_[place]);
    if (waits.gate && waits.gate->weight >= Weight::Group)
      reason.text = fmt::format("{}; {}", explainWait(place, waits).text, reason.text);
    return reason;
  }

 private:
  struct Waits {
    const Gate* gate = nullptr;  ///< The last to open, and of those the heaviest.
    uint32_t place = 0;          ///< That of the step which opened it.
    const Gate* overtaken = nullptr;

    void consider(const Gate& other, uint32_t opened) {
      if (gate && std::pair(opened, other.weight) <= std::pair(place, gate->weight)) return;
      gate = &other;
      place = opened;
    }
  };

  std::string nameSeenFrom(StepIndex other, StepIndex step) const {
    const bool isSameClass = plan_.steps[other].classIndex == plan_.steps[step].classIndex;
    return isSameClass ? std::string(plan_.definitionOf(other).name()) : plan_.labelOf(other);
  }

  std::string_view classNameOf(StepIndex step) const { return withoutPackage(plan_.classOf(step).type().name); }

  static OrderReason explainOvertaking(const Gate& gate) {
    switch (gate.weight) {
      case Weight::Method:
        return {Cause::Dependency, "before a test that it depends on, as they form a cycle"};
      case Weight::Group:
        return {Cause::Group, fmt::format("before group {} is done, as that group needs it in turn", gate.group)};
      case Weight::Priority:
        return {Cause::Priority, "before a test of lower priority, which waits for a dependency"};
      default:
        return {Cause::ClassOrder, "before an earlier class is done, as what is left of that class has to wait"};
    }
  }

  OrderReason explainWait(uint32_t place, const Waits& waits) const {
    const StepIndex step = steps_[place];
    const StepIndex last = steps_[waits.place];
    switch (waits.gate->weight) {
      case Weight::Method:
        return {Cause::Dependency, fmt::format("after {}, which it depends on", nameSeenFrom(last, step))};
      case Weight::Group:
        return {Cause::Group, fmt::format("after group {}, which it depends on and which ends with {}",
                                          waits.gate->group, nameSeenFrom(last, step))};
      case Weight::Priority:
        return explainPriority(last, step);
      default:
        return {Cause::ClassOrder, fmt::format("after all of {}, the class before it", classNameOf(last))};
    }
  }

  OrderReason explainPriority(StepIndex before, StepIndex step) const {
    return {Cause::Priority, fmt::format("after {}, by priority ({} before {})", nameSeenFrom(before, step),
                                         plan_.definitionOf(before).priority, plan_.definitionOf(step).priority)};
  }

  /// Why a step follows another although both were free.
  OrderReason explainTie(StepIndex before, StepIndex step) const {
    const Definition& first = plan_.definitionOf(before);
    const Definition& second = plan_.definitionOf(step);
    const std::string name = nameSeenFrom(before, step);
    if (first.priority < second.priority) return explainPriority(before, step);
    if (run_.isRanked && first.name() != second.name()) return {Cause::Name, fmt::format("after {}, by name", name)};
    if (plan_.classOf(before).position != plan_.classOf(step).position)
      return {Cause::ClassOrder, fmt::format("after {}, by class order", name)};
    if (list_.includePosition(before) < list_.includePosition(step))
      return {Cause::IncludeOrder, fmt::format("after {}, by the order of the <include> elements", name)};
    if (list_.isInTail(step) && !list_.isInTail(before) && !sortsBefore(plan_, before, step))
      return {Cause::Hash,
              fmt::format("after {}: it has no dependencies, and the hash of its name sets it aside", name)};
    if (!sortsBefore(plan_, before, step))
      return {Cause::Dependency, fmt::format("after {}, whose prerequisites sort before its own", name)};
    if (&first.owner() == &second.owner()) return {Cause::Name, fmt::format("after {}, by name", name)};
    return {Cause::Name, fmt::format("after {}, by the name of the declaring class ({} before {})", name,
                                     withoutPackage(first.owner().name), withoutPackage(second.owner().name))};
  }

  const Plan& plan_;
  const TestList& list_;
  const Run& run_;
  std::vector<StepIndex> steps_;
  std::vector<Waits> waits_;
};

}  // namespace

std::vector<OrderReason> explainOrder(const Plan& plan, const TestList& list, const Run& run) {
  const Explainer explainer(plan, list, run);
  std::vector<OrderReason> reasons;
  reasons.reserve(run.list.size());
  for (uint32_t place = 0; place < run.list.size(); ++place) reasons.push_back(explainer.explain(place));
  return reasons;
}

}  // namespace afv::testng
