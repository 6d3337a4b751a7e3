#pragma once

#include <span>
#include <string>

#include "analysis/tasks/task_run.hpp"
#include "model/declared_run.hpp"

namespace afv::analysis {

/// `moduleScopes` hold all tests of the task's module.
DeclaredRun declaredRunOf(const TaskRun& run, const Module& module, std::span<const Scope> moduleScopes);

/// For a suite file that no task names.
DeclaredRun declaredRunOf(const std::string& suiteFile, const testng::RunFindings& findings, const Module& module);

}  // namespace afv::analysis
