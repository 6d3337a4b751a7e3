#pragma once

#include <span>
#include <string>

#include "launch/plan.hpp"
#include "model/analysis.hpp"
#include "model/run_data.hpp"

namespace afv::cli {

/// One line of JSON, for `run --dry-run`.
std::string planJson(const launch::RunPlan& plan);

/// The same with what each command reported of its steps, for `run`.
std::string finishedRunJson(const launch::RunPlan& plan, std::span<const TestRunData> results,
                            std::span<const Analysis> steps, int exitStatus);

}  // namespace afv::cli
