#pragma once

#include <utility>

#include "diagnostics/reporter.hpp"
#include "frameworks/testng/plan/assessment.hpp"
#include "frameworks/testng/plan/context.hpp"
#include "frameworks/testng/plan/dependencies.hpp"
#include "frameworks/testng/plan/matcher.hpp"
#include "frameworks/testng/plan/step_table.hpp"
#include "frameworks/testng/plan/unknowns.hpp"

namespace afv::testng {

/// All that is known of one run before it starts. Only testng.cpp fills it: each stage gets just the parts it needs.
struct TestngPlan {
  TestngPlan(Context given, Reporter& reporter) : context(std::move(given)), assessment(reporter, unknowns) {}
  // Its parts point at each other.
  TestngPlan(const TestngPlan&) = delete;
  TestngPlan& operator=(const TestngPlan&) = delete;

  const Context context;
  StepTable table;
  const Matcher matcher{context, table};
  Dependencies dependencies;
  Unknowns unknowns;
  Assessment assessment;
};

}  // namespace afv::testng
