#pragma once

#include <vector>

#include "frameworks/testng/order/replay.hpp"
#include "frameworks/testng/plan/assessment.hpp"
#include "frameworks/testng/plan/dependencies.hpp"
#include "frameworks/testng/plan/matcher.hpp"
#include "frameworks/testng/plan/run_settings.hpp"
#include "frameworks/testng/plan/step_table.hpp"
#include "model/analysis.hpp"

namespace afv::testng {

struct TestOrder {
  std::vector<StepNumber> steps;     ///< Every scheduled test, idle ones too.
  std::vector<OrderReason> reasons;  ///< One for each step, if they were asked for.
  ReplayEnd end = ReplayEnd::Finished;
};

/// The order of the tests in a sequential run. Adds a doubt where the source leaves the order open.
TestOrder orderTests(const RunSettings& settings, const StepTable& table, const Matcher& matcher,
                     const Dependencies& dependencies, Assessment& assessment, Detail detail,
                     bool hasInterceptor = false);

}  // namespace afv::testng
