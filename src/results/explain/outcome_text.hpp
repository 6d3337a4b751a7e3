#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "model/run_data.hpp"

namespace afv::results {

/// As "340 ms", "1.2 s" or "3 min 5 s".
std::string formatDuration(int64_t milliseconds);

/// As "set-up" or "tear-down".
std::string_view toString(FailedPart part);

/// An id without its package, but with its module where that tells it apart.
std::string shortNameOf(const TestOutcome& outcome);

/// As "failed in firefox, passed in chrome, safari"; empty if it ran in one context.
std::string formatContexts(const TestOutcome& outcome);

/// One of the ways in which a method failed.
struct FailureText {
  const ProblemText* problem = nullptr;
  std::string where;  ///< As "firefox", "2 rows" or the name of a scenario; empty if it is the only failure.
};

/// Each distinct failure of its rows, in all its contexts.
std::vector<FailureText> failuresOf(const TestOutcome& outcome);

/// As "2 of 20 rows failed" or "20 rows"; empty if no context has more than one.
std::string formatRows(const TestOutcome& outcome);

/// As "from an older run, 3 days earlier" or "source changed since"; empty for a current result.
std::string formatStaleness(const TestOutcome& outcome);

}  // namespace afv::results
