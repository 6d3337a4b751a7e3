#pragma once

#include <vector>

#include "frameworks/testng/order/simulated_run.hpp"
#include "frameworks/testng/order/test_list.hpp"
#include "frameworks/testng/plan/run_settings.hpp"
#include "frameworks/testng/plan/step_table.hpp"
#include "model/analysis.hpp"

namespace afv::testng {

/// For each test of the run, in running order, why it stands there.
std::vector<OrderReason> explainOrder(const RunSettings& settings, const StepTable& table, const TestList& list,
                                      const SimulatedRun& run);

}  // namespace afv::testng
