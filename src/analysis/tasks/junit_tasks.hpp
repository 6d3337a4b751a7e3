#pragma once

#include <optional>
#include <span>

#include "build/builds.hpp"
#include "build/task_filter.hpp"
#include "model/analysis.hpp"

namespace afv::analysis {

/// Why a task does not run a JUnit test; `None` if it runs it, or may.
LeftOutReason whyJUnitTestIsLeftOut(const TestTask& task, build::TaskFilter& filter, const TestNode& test);

/// Applies JUnit's rules, under the version of Jupiter that the module's build has.
std::optional<Scope> analyseJUnit(const build::Builds& builds, const Module& module,
                                  std::span<const ClassDecl* const> classes, Detail detail);

/// The JUnit tests that a task runs, of classes that are sorted by name; nothing if there are none.
std::optional<Scope> junitScopeOf(const TestTask& task, const build::Builds& builds, const Module& module,
                                  std::span<const ClassDecl* const> classes, Detail detail);

}  // namespace afv::analysis
