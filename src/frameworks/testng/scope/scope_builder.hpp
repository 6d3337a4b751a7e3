#pragma once

#include <span>
#include <vector>

#include "frameworks/testng/order/order.hpp"
#include "frameworks/testng/plan/plan.hpp"
#include "frameworks/testng/plan/step_table.hpp"
#include "model/analysis.hpp"

namespace afv::testng {

/// A suite method. It runs before the first `<test>` or after the last, whichever of them has its class.
struct SuiteMethod {
  const TestngPlan* plan = nullptr;
  StepNumber step = 0;
};

/// What runs, in running order.
struct Timeline {
  std::span<const SuiteMethod> beforeSuite;
  TestOrder tests;
  std::vector<StepNumber> calls;  ///< The tests, with the configuration methods around them.
  std::span<const SuiteMethod> afterSuite;
};

/// Draws a finished plan. With `Detail::Faults` the timeline is not read, and few steps get a node, but for
/// the tests of `wholeClasses`.
Scope buildScope(const TestngPlan& plan, Timeline timeline, Detail detail,
                 const HashSet<const ClassDecl*>* wholeClasses = nullptr);

}  // namespace afv::testng
