#pragma once

#include <vector>

#include "build/gradle/project.hpp"
#include "model/test_task.hpp"

namespace afv::build {

/// The project's tasks of type Test, with `test` first.
std::vector<TestTask> testTasksOf(const GradleProject& project);

}  // namespace afv::build
