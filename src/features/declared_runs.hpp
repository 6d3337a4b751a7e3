#pragma once

#include <string>
#include <vector>

#include "features/flows.hpp"
#include "features/project.hpp"

namespace afv::features {

/// The tests of the target, with the project's tasks, profiles and suites as Analysis::runs. Selectors, and paths
/// within a module, narrow both: to those tests, and to the runs that have one of them. Throws ExplainedError as
/// getFlows does.
Flows getDeclaredRuns(Project& project, Target target, std::vector<std::string> selectors = {});

}  // namespace afv::features
