#pragma once

#include <vector>

#include "build/maven/pom.hpp"
#include "model/test_task.hpp"

namespace afv::build {

/// The module's executions of Surefire and Failsafe. Surefire's `default-test` is first, unless it is unbound.
std::vector<TestTask> testTasksOf(const Pom& pom);

}  // namespace afv::build
