#pragma once

#include <vector>

#include "build_files/pom.hpp"
#include "build_files/test_task.hpp"

namespace afv::build_files {

/// The module's executions of Surefire and Failsafe. Surefire's `default-test` is first, unless it is unbound.
std::vector<TestTask> testTasksOf(const Pom& pom);

}  // namespace afv::build_files
