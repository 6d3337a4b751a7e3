#pragma once

// Where the configuration methods run. Sorting them reports their cycles, and adds to the plan's doubts.

#include <span>
#include <vector>

#include "frameworks/testng/plan/plan.hpp"

namespace afv::testng {

/// The scheduled methods of one kind in a class, in running order.
std::vector<StepIndex> configsOfClass(Plan& plan, const RunningClass& running, ConfigKind kind);

/// The same for a suite or test kind across all classes, each inherited method once.
std::vector<StepIndex> configsOfPlan(Plan& plan, ConfigKind kind);

/// Every invocation from the first `@BeforeTest` to the last `@AfterTest`.
std::vector<StepIndex> lifecycleOf(Plan& plan, std::span<const StepIndex> order);

}  // namespace afv::testng
