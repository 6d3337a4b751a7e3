#pragma once

#include "frameworks/testng/plan/plan.hpp"
#include "frameworks/testng/testng.hpp"

namespace afv::testng {

/// Notes why the plan may run more than it shows and, if they are wanted, adds its tests to the findings.
void listTests(const TestngPlan& plan, TestListing listing, RunFindings& findings);

}  // namespace afv::testng
