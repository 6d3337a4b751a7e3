#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "launch/orders/task_orders.hpp"
#include "launch/plan.hpp"

namespace afv::launch {

/// The orders are those of one command, so they share their tool and top folder.
ProgramCall mavenCall(std::span<const TaskOrders> orders, const PlanningInputs& inputs, std::string_view eventFile,
                      std::vector<std::string>& notes);
ProgramCall gradleCall(std::span<const TaskOrders> orders, const PlanningInputs& inputs, std::string_view eventFile);

/// A command in the build's top folder: the nearest wrapper, or else the installed tool, then the user's `clean`, the
/// given words, and the user's other arguments.
ProgramCall buildCall(const Job& job, const PlanningInputs& inputs, const std::vector<std::string>& words);

/// Whether the words leave room for the rest of a command line.
bool fitOnCommandLine(const std::vector<std::string>& words);

}  // namespace afv::launch
