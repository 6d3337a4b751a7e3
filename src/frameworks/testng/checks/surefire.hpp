#pragma once

#include "diagnostics/reporter.hpp"
#include "model/scope.hpp"
#include "model/test_task.hpp"

namespace afv::testng {

/// Whether its version of Surefire finds no prerequisite in another class.
bool looksAtClassesAlone(const TestTask& task);

/// Reports the dependencies of a task's scope that its version of Surefire cannot follow.
void reportDependenciesAcrossClasses(const TestTask& task, const Scope& scope, Reporter& reporter);

}  // namespace afv::testng
