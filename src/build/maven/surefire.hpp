#pragma once

#include <vector>

#include "build/maven/module_reader.hpp"
#include "build/maven/test_libraries.hpp"
#include "model/test_task.hpp"

namespace afv::build {

/// The module's executions of Surefire and then of Failsafe, without their commands. Surefire's `default-test` is
/// first, unless it is unbound.
std::vector<TestTask> testTasksOf(ModuleReader& module, TestLibraries& libraries);

/// The phase to ask Maven for, so that it runs the task and reports its failures.
std::string phaseToRun(const TestTask& task);

}  // namespace afv::build
