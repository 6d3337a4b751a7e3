#pragma once

#include "results/join/outcomes.hpp"

namespace afv::results {

/// A skip for each JUnit test that has no row because its class failed, or was skipped, before it started.
Outcomes findNeverStarted(const TestRunData& run, const Outcomes& skippedSetUps, const Analysis& analysis,
                          RunText& text);

}  // namespace afv::results
