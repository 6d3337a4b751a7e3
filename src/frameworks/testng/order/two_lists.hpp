#pragma once

#include <vector>

#include "frameworks/testng/order/test_list.hpp"
#include "frameworks/testng/plan/dependencies.hpp"
#include "frameworks/testng/plan/step_table.hpp"

namespace afv::testng {

/// The running order of TestNG 6.1, which has no scheduler: the tests with dependencies run as one list, and then the
/// others.
std::vector<StepNumber> runAsTwoLists(const StepTable& table, const Dependencies& dependencies, const TestList& list,
                                      bool preservesOrder);

}  // namespace afv::testng
