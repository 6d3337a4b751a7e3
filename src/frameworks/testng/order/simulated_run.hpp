#pragma once

#include <cstdint>
#include <vector>

#include "frameworks/testng/order/replay.hpp"
#include "frameworks/testng/order/schedule.hpp"
#include "frameworks/testng/plan/step_table.hpp"

namespace afv::testng {

/// One way in which a sequential run can go.
struct SimulatedRun {
  std::vector<StepNumber> list;  ///< The step of each item of the rules and the schedule.
  std::vector<WaitRule> rules;
  Schedule schedule;
  bool isRanked = false;  ///< Free tests ran one at a time, by priority and name.
  ReplayEnd end = ReplayEnd::Finished;

  /// For each step of the list, its item.
  std::vector<uint32_t> itemsByStep(const StepTable& table) const {
    std::vector<uint32_t> itemOf(table.steps.size(), UINT32_MAX);
    for (uint32_t item = 0; item < list.size(); ++item) itemOf[list[item]] = item;
    return itemOf;
  }

  /// The tests in running order.
  std::vector<StepNumber> steps() const {
    std::vector<StepNumber> steps;
    steps.reserve(list.size());
    for (const uint32_t item : schedule.order) steps.push_back(list[item]);
    return steps;
  }
};

}  // namespace afv::testng
