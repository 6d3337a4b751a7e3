#pragma once

#include <cstdint>
#include <span>

#include "frameworks/testng/order/schedule.hpp"

namespace afv::testng {

enum class ReplayEnd : uint8_t {
  Finished,
  Arbitrary,  ///< Finished, but TestNG 6 made a choice by the identity hashes of its objects.
  Refused,    ///< TestNG throws, or ends with items left.
  TooLarge,   ///< The budget ran out.
};

/// Whether every item ran.
constexpr bool ranToEnd(ReplayEnd end) { return end == ReplayEnd::Finished || end == ReplayEnd::Arbitrary; }

/// Does what TestNG does in a stall, which depends on single pairs. So it gives up once it has spent `budget`.
ReplayEnd replayStalls(size_t count, std::span<const WaitRule> rules, std::span<const uint32_t> ranks, bool isVersion6,
                       int64_t& budget, Schedule& schedule);

}  // namespace afv::testng
