#pragma once

#include <cstdint>
#include <string>

#include "model/run_data.hpp"

namespace afv::results {

/// As "340 ms", "1.2 s" or "3 min 5 s".
std::string formatDuration(int64_t milliseconds);

/// As "18 of 20 rows"; empty for a single invocation.
std::string formatRows(const TestOutcome& outcome);

/// As "from an older run, 3 days earlier" or "source changed since"; empty for a current result.
std::string formatStaleness(const TestOutcome& outcome);

}  // namespace afv::results
