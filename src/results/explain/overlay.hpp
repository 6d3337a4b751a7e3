#pragma once

// What a run means for the steps of a graph. Every view takes its states and totals from here.

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "graph/flow.hpp"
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

/// Those of one class, in any module.
std::span<const TestOutcome> outcomesOfClass(const Outcomes& outcomes, std::string_view className);

/// Of several with the worst state, the first that is not from an older run. Null if there is none.
const TestOutcome* worstOf(std::span<const TestOutcome> outcomes);

/// For a suite's `<test>`, the result in that context; for any other scope, the whole. Null if there is none.
const TestOutcome* withinScope(const TestOutcome* outcome, const Scope& scope);

/// A test's outcome, or a configuration method's failure, within the scope; null if there is none.
const TestOutcome* outcomeOf(const TestRunData& run, const Scope& scope, const TestNode& node);

/// The failure of a method in any of its configuration roles; null if there is none. A test can have one beside its
/// own outcome.
const TestOutcome* setUpFailureOf(const TestRunData& run, const Scope& scope, const TestNode& node);

/// The failures of the flow's class that are of none of its steps: of an extension, or of a method that is gone.
std::vector<const TestOutcome*> failuresWithoutStep(const TestRunData& run, const graph::Flow& flow);

/// The failures that are of no step or class of the flows, though they count or have blocked one of the steps.
std::vector<const TestOutcome*> failuresOutside(const TestRunData& run, std::span<const graph::Flow> flows);

StepState stateOf(const TestOutcome* outcome);

}  // namespace afv::results
