#pragma once

// What many runs say about each test. Its size depends on the number of tests, and not on the number of runs.

#include <array>
#include <cstdint>
#include <deque>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "model/diagnostic.hpp"
#include "model/run_data.hpp"
#include "results/explain/overlay.hpp"

namespace afv::history {

using results::StepState;

/// An index into History::runs.
using RunIndex = uint32_t;

/// How many of the last runs a test keeps its own results of.
inline constexpr RunIndex stripLength = 20;

/// What told the order of the runs.
enum class RunOrder : uint8_t { ReportTimes, FolderNumbers, AsNamed };

struct Run {
  std::string name;                 ///< The shortest end of its folder's path that tells it from the others.
  std::array<uint32_t, 5> tests{};  ///< How many had each StepState but NotRun.
  uint32_t setUpFailures = 0;
  bool hasGaps = false;  ///< A report is damaged, or the build recorded an error that stopped the tests.

  uint32_t count(StepState state) const { return tests.at(static_cast<size_t>(state)); }
  bool hasFailures() const { return count(StepState::Failed) + count(StepState::Blocked) + setUpFailures > 0; }
};

struct RunResult {
  StepState state = StepState::NotRun;
  int32_t durationMs = -1;  ///< Negative if unknown.
};

/// A lasting rise in time. It began after the run `lastFast`, and no later than `firstSlow`.
struct Slowdown {
  int64_t beforeMs = 0;  ///< The median time of one call, as is the next.
  int64_t afterMs = 0;
  RunIndex lastFast = 0;
  RunIndex firstSlow = 0;
};

/// A test, or a set-up or tear-down method. Reports name those only where they fail.
struct TestHistory {
  struct Key {
    StepIdView id;
    std::string_view module;
    bool isSetUp = false;  ///< A method can be both a test and set-up.

    auto operator<=>(const Key&) const = default;
  };

  std::string id;
  std::string module;
  bool isInSeveralModules = false;
  bool needsPackage = false;       ///< Another package has a class of the same name.
  std::optional<FailedPart> part;  ///< Nothing for a test.

  std::array<uint32_t, 5> runs{};  ///< In how many it had each StepState but NotRun.
  uint32_t flips = 0;              ///< Changes from pass to fail or back. Runs in which it did neither are passed over.
  uint64_t tookDown = 0;           ///< The tests that it blocked, summed over the runs.
  RunIndex firstRun = 0;           ///< The first with a result for it.
  RunIndex lastRun = 0;
  std::optional<RunIndex> lastFailedRun;
  std::optional<RunIndex> failingSince;  ///< For a test: its first failure after which it has not passed again.
  std::string lastMessage;               ///< The first line of the message of its last failure or failed attempt.
  std::optional<Slowdown> slowdown;
  std::array<RunResult, stripLength> strip;  ///< Up to `lastRun`, each run at the remainder of its index.

  /// Its id, after its module where that tells it apart.
  std::string fullName() const { return isInSeveralModules ? module + ':' + id : id; }
  Key key() const { return {StepIdView(id), module, part.has_value()}; }
  uint32_t count(StepState state) const { return runs.at(static_cast<size_t>(state)); }
  uint32_t runCount() const;
  /// `run` must be one of the last `stripLength`.
  RunResult resultIn(RunIndex run) const { return run <= lastRun ? strip.at(run % stripLength) : RunResult(); }
};

struct History {
  std::vector<Run> runs;  ///< Oldest first.
  RunOrder order = RunOrder::AsNamed;
  std::deque<TestHistory> tests;  ///< Sorted by their keys.
  /// If most tests have slowed together: by how many percent. A test's own Slowdown goes beyond that.
  std::optional<int64_t> commonSlowdownPercent;
  std::vector<Diagnostic> diagnostics;

  RunIndex firstRunOfStrips() const;
  /// Null if no run has a result for it.
  const TestHistory* find(std::string_view module, StepIdView id, bool isSetUp) const;
};

using Ranking = std::vector<const TestHistory*>;

/// Each has the worst first, and only those to which it applies.
struct Rankings {
  Ranking byFailures;
  Ranking byFlips;  ///< A pass after a failed attempt counts as a flip within its run.
  Ranking byTookDown;
  Ranking bySlowdown;
};

Rankings rankingsOf(const History& history);

}  // namespace afv::history
