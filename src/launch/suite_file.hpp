#pragma once

#include <string>

#include "launch/plan.hpp"

namespace afv::launch {

/// A testng.xml that runs the selected TestNG tests with their prerequisites and set-up, and with the parameters and
/// listeners of the suites that they stand in. Of the inputs it uses `read` and `analyseSuites`.
/// Throws UserError if no TestNG test of the selection runs.
std::string suiteFileFor(const Analysis& analysis, const graph::Selection& selection, const PlanningInputs& inputs);

}  // namespace afv::launch
