#pragma once

// Tells a lasting rise in a test's time from noise. Times are compared by their logarithms, as noise multiplies.

#include <array>
#include <cstdint>
#include <deque>
#include <optional>
#include <span>
#include <vector>

#include "history/history.hpp"

namespace afv::history {

/// Fewer passes than this cannot show a slowdown: half of them before it, and half after.
inline constexpr size_t fewestTimedRuns = 6;

struct TimeSample {
  float logMs = 0;
  RunIndex run = 0;
};

/// The times of the last runs, and of earlier ones at even distances.
class TimeSamples {
 public:
  static constexpr size_t latestKept = 12;

  void add(TimeSample sample);
  std::span<const TimeSample> all() const { return {samples_.data(), count_}; }

 private:
  std::array<TimeSample, 32> samples_;
  size_t count_ = 0;
};

/// Tests go by the caller's numbers, which start at 0 and leave no gaps.
class SlowdownFinder {
 public:
  /// Notes what one call of a test that passed took in the current run.
  void add(size_t test, double milliseconds);
  void endRun();

  /// One entry for each number up to the highest that was added.
  std::vector<std::optional<Slowdown>> findSlowdowns() const;
  /// As History::commonSlowdownPercent.
  std::optional<int64_t> findCommonSlowdown() const;

 private:
  struct Times {
    TimeSamples samples;
    float usualLogMs = 0;  ///< Its mean so far, at the pace of the first run.
    uint32_t count = 0;
  };

  std::deque<Times> tests_;
  std::vector<std::pair<size_t, float>> ofRun_;
  std::vector<float> paces_;  ///< For each run, the logarithm of how much slower than usual the typical test was.
};

}  // namespace afv::history
