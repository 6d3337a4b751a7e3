#pragma once

#include <optional>
#include <span>

#include "build/task_filter.hpp"
#include "model/analysis.hpp"

namespace afv::analysis {

/// Why a task does not run a JUnit test; `None` if it runs it, or may.
LeftOutReason whyJUnitTestIsLeftOut(const TestTask& task, build::TaskFilter& filter, const TestNode& test);

/// The JUnit tests that a task runs, of classes that are sorted by name; nothing if there are none.
std::optional<Scope> junitScopeOf(const TestTask& task, const Module& module, std::span<const ClassDecl* const> classes,
                                  Detail detail);

}  // namespace afv::analysis
