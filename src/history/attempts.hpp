#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "history/history.hpp"
#include "model/module.hpp"
#include "model/run_data.hpp"

namespace afv::history {

/// What counts of a method's results in one run.
struct FinalResult {
  StepState state = StepState::NotRun;
  const TestOutcome* worst = nullptr;  ///< It has the message and the blocker. Null for NotRun.
  int64_t durationMs = -1;             ///< Of all its calls; negative if unknown.
  uint32_t calls = 0;
};

/// Tells a job that was run again from a job of a matrix, which only the names of their folders can do.
class Attempts {
 public:
  Attempts(const TestRunData& run, std::span<const Module> modules);

  /// The worst of the results in all contexts, each by its last attempt.
  FinalResult ofTest(const TestOutcome& outcome) const;

  /// Reports have no row for set-up that passed, so a later attempt of its class's tests stands for one.
  FinalResult ofSetUp(const TestOutcome& failure) const;

 private:
  /// The folder of a context.
  struct Place {
    std::vector<std::string> names;  ///< Without words such as `attempt-2`.
    uint32_t attempt = 0;
    bool fitsEarlierPlace = false;  ///< An earlier attempt has all its names.
  };

  Place placeOf(std::string_view folder) const;
  bool repeats(const RunContext& later, const RunContext& earlier) const;
  bool isRepeatedIn(std::span<const TestOutcome> results, const TestOutcome& earlier) const;
  FinalResult finalOf(const TestOutcome& outcome, std::span<const TestOutcome> repeating) const;

  const TestRunData& run_;
  std::vector<std::vector<std::string>> modulesLikeRetries_;  ///< The words of names such as `retry-service`.
  std::vector<Place> places_;                                 ///< By RunContext::number.
  bool hasRepeats_ = false;
};

}  // namespace afv::history
