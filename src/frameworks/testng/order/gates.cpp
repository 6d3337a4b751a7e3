#include "frameworks/testng/order/gates.hpp"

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

graph::Adjacency membershipsOf(size_t count, std::span<const Gate> gates) {
  std::vector<graph::Arc> arcs;
  for (uint32_t gate = 0; gate < gates.size(); ++gate)
    for (const uint32_t member : gates[gate].members) arcs.push_back({member, gate});
  return {count, arcs};
}

class GateKeeper {
 public:
  GateKeeper(size_t count, std::span<const Gate> gates, std::span<const uint32_t> ranks)
      : gates_(gates), ranks_(ranks), items_(count), gatesOf_(membershipsOf(count, gates)), membersLeft_(gates.size()) {
    for (uint32_t gate = 0; gate < gates.size(); ++gate) {
      if (gates[gate].members.empty()) continue;
      membersLeft_[gate] = static_cast<uint32_t>(gates[gate].members.size());
      for (const uint32_t waiter : gates[gate].waiters) ++items_[waiter].waits[static_cast<size_t>(gates[gate].weight)];
    }
    for (uint32_t gate = 0; gate < gates.size(); ++gate)
      if (membersLeft_[gate] == 1) releaseLastMember(gates[gate]);
    for (uint32_t item = 0; item < count; ++item) enqueue(item);
  }

  Schedule run() {
    std::vector<uint32_t> wave;
    while (schedule_.order.size() < items_.size()) {
      if (free_.empty()) giveWay();
      wave.clear();
      while (!free_.empty() && (wave.empty() || ranks_.empty())) {
        wave.push_back(free_.top().second);
        free_.pop();
      }
      schedule_.addWave(wave);
      for (const uint32_t item : wave) finish(item);
    }
    return std::move(schedule_);
  }

 private:
  struct Item {
    std::array<uint32_t, weightCount> waits{};
    bool isFree = false;
    bool isFinished = false;

    /// One above the weight of its heaviest wait; 0 if it has none.
    uint32_t burden() const {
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
    if (items_[item].burden() == 0)
      setFree(item);
    else if (schedule_.hasStalled)
      waiting_.emplace(items_[item].burden(), item);
  }

  void giveWay() {
    if (!std::exchange(schedule_.hasStalled, true))
      for (uint32_t item = 0; item < items_.size(); ++item) enqueue(item);
    while (items_[waiting_.top().second].isFree) waiting_.pop();
    setFree(waiting_.top().second);
  }

  void release(const Gate& gate, uint32_t waiter) {
    if (items_[waiter].isFree) return;
    --items_[waiter].waits[static_cast<size_t>(gate.weight)];
    enqueue(waiter);
  }

  /// A member does not wait for itself.
  void releaseLastMember(const Gate& gate) {
    const auto last = std::ranges::find_if(gate.members, [&](uint32_t member) { return !items_[member].isFinished; });
    for (const uint32_t waiter : gate.waiters)
      if (last != gate.members.end() && waiter == *last) release(gate, waiter);
  }

  void finish(uint32_t item) {
    items_[item].isFinished = true;
    for (const uint32_t index : gatesOf_[item]) {
      const Gate& gate = gates_[index];
      if (--membersLeft_[index] == 1) releaseLastMember(gate);
      if (membersLeft_[index] == 0)
        for (const uint32_t waiter : gate.waiters) release(gate, waiter);
    }
  }

  std::span<const Gate> gates_;
  std::span<const uint32_t> ranks_;
  std::vector<Item> items_;
  graph::Adjacency gatesOf_;  ///< Those that each item is a member of.
  std::vector<uint32_t> membersLeft_;
  ItemQueue free_;
  ItemQueue waiting_;  ///< Filled from the first stall on. An item may be in it several times.
  Schedule schedule_;
};

}  // namespace

Schedule passGates(size_t count, std::span<const Gate> gates, std::span<const uint32_t> ranks) {
  return GateKeeper(count, gates, ranks).run();
}

}  // namespace afv::testng
