#pragma once

// The files beside the reports in which a build tool records what happened to a task as a whole.

#include <string>
#include <string_view>

#include "results/parse/report.hpp"

namespace afv::results {

inline constexpr std::string_view failsafeSummaryName = "failsafe-summary.xml";
inline constexpr std::string_view gradleResultsName = "results-generic.bin";

bool isTaskLog(std::string_view path);

/// Gives the errors that stopped the task, and the failures that its reports leave out.
Report readTaskLog(std::string_view path, std::string& bytes);

}  // namespace afv::results
