#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <tuple>
#include <vector>

#include "launch/watch/events.hpp"
#include "model/run_data.hpp"
#include "model/span.hpp"

namespace afv::launch {

/// A test has started or ended in one context, or a configuration method has failed.
struct StepChange {
  size_t job = 0;
  std::string testName;  ///< That of the `<test>`; empty without a suite file.
  StepId id;
  size_t number = 0;             ///< Tests count from 1, as they start. A configuration method has 0.
  std::optional<Status> status;  ///< Nothing while it runs.
  int64_t milliseconds = 0;
  std::string message;  ///< Of its first failure.
  std::string trace;
  // Only a caller that knows the sources can fill these in.
  Location failedAt{};      ///< The line of the test's own code that `trace` leads to.
  std::string blockedBy{};  ///< The id of the failure at the root of a skip.
};

/// Sums the calls of a run up by step. A test may be called many times, and nothing says which call is its last. So it
/// counts as ended once something else has started, or all is quiet.
class StepTracker {
 public:
  /// Takes the events that came since the last time, which may be none.
  std::vector<StepChange> advance(std::span<const Event> events);

 private:
  using Key = std::tuple<size_t, std::string, std::string, StepId>;  ///< Job, suite, `<test>` and step.

  struct Tracked {
    StepChange soFar;
    int runningCalls = 0;
    bool isOpen = false;
  };

  void noteCallOfTest(const Event& event);
  void closeIdleTests(const Tracked* except = nullptr);

  std::map<Key, Tracked> tests_;
  std::vector<Tracked*> open_;
  bool isBetweenCalls_ = false;  ///< The last event started the set-up or tear-down of one call.
  std::vector<StepChange> changes_;
};

}  // namespace afv::launch
