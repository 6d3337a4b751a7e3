#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "launch/batches.hpp"
#include "launch/test_filter.hpp"

namespace afv::launch {

/// What one command is to run.
struct Job {
  const TestBatch* batch = nullptr;  ///< The first of them; all share its build and task.
  std::vector<StepId> selected;
  TestFilter filter;
  /// What the suite would have given, where the tool will not read it.
  std::map<std::string_view, std::string_view> parameters;
  std::vector<std::string_view> listeners;
};

ProgramCall mavenCall(const Job& job, const PlanningInputs& inputs, std::vector<std::string>& notes);
ProgramCall gradleCall(const Job& job, const PlanningInputs& inputs);

}  // namespace afv::launch
