#pragma once

// Runs items that wait for each other. An item is a step, numbered by its place in TestNG's list. It is free once it
// waits for nothing. A wave is the items that are started together, and a stall is a moment when none is free.

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

namespace afv::testng {

/// Why an item waits, from the lightest reason to the heaviest. In a stall, the lightest waits give way.
enum class Weight : uint8_t { Instance, ClassOrder, Priority, Group, Method };
inline constexpr size_t weightCount = 5;

/// Each waiter waits for every member but itself. It stands for all those pairs at the cost of two lists.
struct WaitRule {
  Weight weight = Weight::Method;
  std::vector<uint32_t> members;
  std::vector<uint32_t> waiters;
  std::string_view group;  ///< Its name, for `Weight::Group`.
};

struct Schedule {
  std::vector<uint32_t> order;
  std::vector<uint32_t> waves;  ///< For each place of `order`, the number of the wave that it ran in.
  bool hasStalled = false;      ///< At some point everything waited, and an item was let through.

  void addWave(std::span<const uint32_t> items) {
    order.insert(order.end(), items.begin(), items.end());
    waves.resize(order.size(), waves.empty() ? 0 : waves.back() + 1);
  }
};

/// Orders all items in O(n log n). Without `ranks`, all free items run as one wave; with them, only the free item of
/// the lowest rank. In a stall, the first item with the lightest waits goes.
Schedule scheduleItems(size_t count, std::span<const WaitRule> rules, std::span<const uint32_t> ranks);

}  // namespace afv::testng
