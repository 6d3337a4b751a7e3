// A topological sort over wait rules. Until something stalls, it gives the order of TestNG's `DynamicGraph`, without an
// edge for each pair of items.

#include "frameworks/testng/order/schedule.hpp"

#include <algorithm>
#include <array>
#include <functional>
#include <queue>
#include <utility>

#include "graph/digraph.hpp"

namespace afv::testng {
namespace {

/// Items by a key, the smallest first.
using ItemQueue =
    std::priority_queue<std::pair<uint32_t, uint32_t>, std::vector<std::pair<uint32_t, uint32_t>>, std::greater<>>;

graph::Adjacency membershipsOf(size_t count, std::span<const WaitRule> rules) {
  std::vector<graph::Arc> arcs;
  for (uint32_t rule = 0; rule < rules.size(); ++rule)
    for (const uint32_t member : rules[rule].members) arcs.push_back({member, rule});
  return {count, arcs};
}

class ItemScheduler {
 public:
  ItemScheduler(size_t count, std::span<const WaitRule> rules, std::span<const uint32_t> ranks)
      : rules_(rules), ranks_(ranks), items_(count), rulesOf_(membershipsOf(count, rules)), membersLeft_(rules.size()) {
    for (uint32_t rule = 0; rule < rules.size(); ++rule) {
      if (rules[rule].members.empty()) continue;
      membersLeft_[rule] = static_cast<uint32_t>(rules[rule].members.size());
      for (const uint32_t waiter : rules[rule].waiters) ++items_[waiter].waits[static_cast<size_t>(rules[rule].weight)];
    }
    for (uint32_t rule = 0; rule < rules.size(); ++rule)
      if (membersLeft_[rule] == 1) releaseLastMember(rules[rule]);
    for (uint32_t item = 0; item < count; ++item) enqueue(item);
  }

  Schedule run() {
    std::vector<uint32_t> wave;
    while (schedule_.order.size() < items_.size()) {
      if (free_.empty()) giveWay();
      wave.clear();
      const size_t waveSize = ranks_.empty() ? free_.size() : 1;
      while (wave.size() < waveSize) {
        wave.push_back(free_.top().second);
        free_.pop();
      }
      schedule_.addWave(wave);
      for (const uint32_t item : wave) finish(item);
    }
    return std::move(schedule_);
  }

 private:
  struct ScheduledItem {
    std::array<uint32_t, weightCount> waits{};  ///< For each weight, the number of rules that hold it back.
    bool isFree = false;
    bool isFinished = false;

    /// One above the weight of its heaviest wait; 0 if it has none.
    uint32_t waitLevel() const {
      uint32_t above = weightCount;
      while (above > 0 && waits[above - 1] == 0) --above;
      return above;
    }
  };

  void setFree(uint32_t item) {
    items_[item].isFree = true;
    free_.emplace(ranks_.empty() ? item : ranks_[item], item);
  }

  void enqueue(uint32_t item) {
    if (items_[item].isFree) return;
    if (items_[item].waitLevel() == 0)
      setFree(item);
    else if (schedule_.hasStalled)
      waiting_.emplace(items_[item].waitLevel(), item);
  }

  /// Ends a stall by freeing the first item with the lightest waits.
  void giveWay() {
    if (!std::exchange(schedule_.hasStalled, true))
      for (uint32_t item = 0; item < items_.size(); ++item) enqueue(item);
    while (items_[waiting_.top().second].isFree) waiting_.pop();
    setFree(waiting_.top().second);
  }

  void release(const WaitRule& rule, uint32_t waiter) {
    if (items_[waiter].isFree) return;
    --items_[waiter].waits[static_cast<size_t>(rule.weight)];
    enqueue(waiter);
  }

  /// A member does not wait for itself.
  void releaseLastMember(const WaitRule& rule) {
    const auto last = std::ranges::find_if(rule.members, [&](uint32_t member) { return !items_[member].isFinished; });
    for (const uint32_t waiter : rule.waiters)
      if (last != rule.members.end() && waiter == *last) release(rule, waiter);
  }

  void finish(uint32_t item) {
    items_[item].isFinished = true;
    for (const uint32_t index : rulesOf_[item]) {
      const WaitRule& rule = rules_[index];
      if (--membersLeft_[index] == 1) releaseLastMember(rule);
      if (membersLeft_[index] == 0)
        for (const uint32_t waiter : rule.waiters) release(rule, waiter);
    }
  }

  std::span<const WaitRule> rules_;
  std::span<const uint32_t> ranks_;
  std::vector<ScheduledItem> items_;
  graph::Adjacency rulesOf_;  ///< Those that each item is a member of.
  std::vector<uint32_t> membersLeft_;
  ItemQueue free_;
  ItemQueue waiting_;  ///< Filled from the first stall on. An item may be in it several times.
  Schedule schedule_;
};

}  // namespace

Schedule scheduleItems(size_t count, std::span<const WaitRule> rules, std::span<const uint32_t> ranks) {
  return ItemScheduler(count, rules, ranks).run();
}

}  // namespace afv::testng
