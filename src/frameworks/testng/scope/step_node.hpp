#pragma once

#include "frameworks/testng/plan/step_table.hpp"
#include "model/analysis.hpp"

namespace afv::testng {

/// With `Detail::Faults`, the node has no groups, parameters or provider.
TestNode drawStep(const StepTable& table, StepNumber step, Detail detail);

/// Adds to the node the role of a configuration step.
void addRoleOf(const StepTable& table, StepNumber step, TestNode& node);

/// Finds the group's name in the step's own `@Test`, or else in the nearest class-level one.
Membership membershipOf(const StepTable& table, StepNumber step, std::string_view group);

Call callOf(const StepTable& table, StepNumber step, NodeIndex node);

}  // namespace afv::testng
