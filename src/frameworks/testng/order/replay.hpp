#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "frameworks/testng/order/schedule.hpp"
#include "frameworks/testng/release.hpp"

namespace afv::testng {

enum class ReplayEnd : uint8_t {
  Finished,
  Arbitrary,  ///< Finished, but TestNG 6 made a choice by the identity hashes of its objects.
  Refused,    ///< TestNG throws, or ends with items left.
  TooLarge,   ///< The budget ran out.
};

/// Whether every item ran.
constexpr bool ranToEnd(ReplayEnd end) { return end == ReplayEnd::Finished || end == ReplayEnd::Arbitrary; }

/// What settles a stall, besides the rules.
struct StallSettings {
  Scheduling scheduling = Scheduling::Ranked;
  std::vector<uint32_t> ranks;  ///< As for `scheduleItems`.
  std::vector<int> priorities;  ///< For each item, if only the waits of the lowest priority give way.
};

/// Does what TestNG does in a stall, which depends on single pairs. So it gives up once it has spent `budget`.
ReplayEnd replayStalls(size_t count, std::span<const WaitRule> rules, const StallSettings& settings, int64_t& budget,
                       Schedule& schedule);

}  // namespace afv::testng
