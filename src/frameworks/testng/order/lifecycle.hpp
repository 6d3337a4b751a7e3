#pragma once

#include <span>
#include <vector>

#include "frameworks/testng/plan/assessment.hpp"
#include "frameworks/testng/plan/context.hpp"
#include "frameworks/testng/plan/dependencies.hpp"
#include "frameworks/testng/plan/step_table.hpp"

namespace afv::testng {

/// Every invocation from the first `@BeforeTest` to the last `@AfterTest`, given the order of the tests.
std::vector<StepNumber> lifecycleOf(const Context& context, const StepTable& table, const Dependencies& dependencies,
                                    Assessment& assessment, std::span<const StepNumber> order);

}  // namespace afv::testng
