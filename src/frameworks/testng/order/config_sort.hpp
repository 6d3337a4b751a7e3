#pragma once

#include <vector>

#include "frameworks/testng/plan/assessment.hpp"
#include "frameworks/testng/plan/context.hpp"
#include "frameworks/testng/plan/dependencies.hpp"
#include "frameworks/testng/plan/step_table.hpp"

namespace afv::testng {

/// Puts configuration methods of one kind in running order, and reports their cycles.
std::vector<StepNumber> sortConfigs(const Context& context, const StepTable& table, const Dependencies& dependencies,
                                    Assessment& assessment, std::vector<StepNumber> configs);

}  // namespace afv::testng
