#pragma once

// The order among configuration methods of one kind. Finding it reports their cycles, and may add doubts.

#include <vector>

#include "frameworks/testng/plan/assessment.hpp"
#include "frameworks/testng/plan/context.hpp"
#include "frameworks/testng/plan/dependencies.hpp"
#include "frameworks/testng/plan/step_table.hpp"

namespace afv::testng {

/// The scheduled methods of one kind in a class, in running order.
std::vector<StepNumber> configsOfClass(const Context& context, const StepTable& table, const Dependencies& dependencies,
                                       Assessment& assessment, const RunningClass& running, ConfigKind kind);

/// The same for a suite or test kind across all classes, each inherited method once.
std::vector<StepNumber> configsOfPlan(const Context& context, const StepTable& table, const Dependencies& dependencies,
                                      Assessment& assessment, ConfigKind kind);

}  // namespace afv::testng
