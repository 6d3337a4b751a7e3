#pragma once

#include <vector>

#include "frameworks/testng/order/gates.hpp"
#include "frameworks/testng/plan/plan.hpp"

namespace afv::testng {

class TestList;

/// A sequential run of a plan.
struct Run {
  std::vector<StepIndex> list;  ///< The step of each item of the gates and the schedule.
  std::vector<Gate> gates;
  Schedule schedule;
  bool isRanked = false;  ///< Free tests ran one at a time, by priority and name.
  ReplayEnd end = ReplayEnd::Finished;

  std::vector<StepIndex> steps() const;
};

struct Order {
  std::vector<StepIndex> steps;      ///< Every scheduled test, idle ones too.
  std::vector<OrderReason> reasons;  ///< One for each step, if they were asked for.
  ReplayEnd end = ReplayEnd::Finished;
};

/// Adds to the plan's doubts where the source leaves the order open.
Order orderTests(Plan& plan);

std::vector<OrderReason> explainOrder(const Plan& plan, const TestList& list, const Run& run);

}  // namespace afv::testng
