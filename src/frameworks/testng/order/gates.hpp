#pragma once

// Runs items that wait for each other. Items are numbered by their place in TestNG's list.

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

namespace afv::testng {

/// When everything waits, the lightest waits give way.
enum class Weight : uint8_t { Instance, ClassOrder, Priority, Group, Method };
inline constexpr size_t weightCount = 5;

/// Each waiter waits for every member but itself. It stands for all those pairs at the cost of two lists.
struct Gate {
  Weight weight = Weight::Method;
  std::vector<uint32_t> members;
  std::vector<uint32_t> waiters;
  std::string_view group;
};

struct Schedule {
  std::vector<uint32_t> order;
  std::vector<uint32_t> waves;  ///< For each place of `order`, the number of the batch that it ran in.
  bool hasStalled = false;      ///< At some point everything waited, and an item was let through.

  void addWave(std::span<const uint32_t> items) {
    order.insert(order.end(), items.begin(), items.end());
    waves.resize(order.size(), waves.empty() ? 0 : waves.back() + 1);
  }
};

/// Orders all items in O(n log n). Without `ranks`, all free items run as one wave; with them, only the free item of
/// the lowest rank. In a stall, the first item with the lightest waits goes.
Schedule passGates(size_t count, std::span<const Gate> gates, std::span<const uint32_t> ranks);

enum class ReplayEnd : uint8_t {
  Finished,
  Arbitrary,  ///< Finished, but TestNG 6 made a choice by the identity hashes of its objects.
  Refused,    ///< TestNG throws, or ends with items left.
  TooLarge,
};

/// Does what TestNG does in a stall, which depends on single pairs. So it gives up once it has spent `budget`.
ReplayEnd replayStalls(size_t count, std::span<const Gate> gates, std::span<const uint32_t> ranks, bool isVersion6,
                       int64_t& budget, Schedule& schedule);

}  // namespace afv::testng
