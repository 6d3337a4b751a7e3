#pragma once

#include <span>
#include <string>

#include "launch/choice.hpp"
#include "model/run_data.hpp"

namespace afv::launch {

/// The tests that failed or were blocked, each in the context where it did; with selectors, only those among them. A
/// class whose set-up or tear-down failed without blocking any is taken whole. `run` was joined to `sources`.
/// Nothing is chosen if the run passed. Throws UserError if it did not, and yet has no such test.
Choice chooseFailedTests(const Analysis& sources, std::span<const Scope> scopes, const TestRunData& run,
                         std::span<const std::string> selectors);

}  // namespace afv::launch
