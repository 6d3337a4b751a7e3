#pragma once

// What a run means for the steps of a graph. Every view takes its states and totals from here.

#include <cstdint>
#include <string_view>

#include "model/run_data.hpp"
#include "model/scope.hpp"
#include "results/explain/run_summary.hpp"

namespace afv::results {

/// Worst first.
enum class StepState : uint8_t { Failed, Blocked, Skipped, Flaky, Passed, NotRun };

/// As "failed" or "not run".
std::string_view toString(StepState state);

/// Null if there is none.
const TestOutcome* findOutcome(const Outcomes& outcomes, std::string_view module, StepIdView id);

/// A test's outcome, or a configuration method's failure; null if there is none.
const TestOutcome* outcomeOf(const TestRunData& run, const Scope& scope, const TestNode& node);

/// The failure of a method in any of its configuration roles; null if there is none. A test can have one beside its
/// own outcome.
const TestOutcome* setUpFailureOf(const TestRunData& run, const Scope& scope, const TestNode& node);

StepState stateOf(const TestOutcome* outcome);

}  // namespace afv::results
