#pragma once

#include <vector>

#include "build/maven/reactor.hpp"
#include "model/test_task.hpp"

namespace afv::build {

/// A module's tasks under the user's arguments, and after them those that each further profile adds or changes.
/// Where a profile may be active but need not be, what it would change is unknown. They have no commands yet.
std::vector<TestTask> tasksWithProfilesOf(const Reactor& reactor, const PomFile& file);

}  // namespace afv::build
