#pragma once

#include <string>
#include <vector>

#include "features/flows.hpp"
#include "features/project.hpp"

namespace afv::features {

/// What the build's tasks run of the target, in order. A selected test that they leave out follows in a scope of its
/// own, with the place that it has among all tests of its module. Throws ExplainedError as getFlows does.
Flows getBuildOrder(Project& project, Target target, std::vector<std::string> selectors = {},
                    Detail detail = Detail::Flows);

/// Adds a scope with all tests of each module, for the selectors that the build's scopes have no answer to. The two
/// analyses must have the same declarations.
void addScopesToFallBackOn(Analysis& ofRuns, const Analysis& sources);

}  // namespace afv::features
