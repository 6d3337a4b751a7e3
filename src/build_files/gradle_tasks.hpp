#pragma once

#include <vector>

#include "build_files/gradle_project.hpp"
#include "build_files/test_task.hpp"

namespace afv::build_files {

/// The project's tasks of type Test, with `test` first.
std::vector<TestTask> testTasksOf(const GradleProject& project);

}  // namespace afv::build_files
