// What a build tool decides about the classes and steps that it hands to TestNG.

#pragma once

#include <span>
#include <vector>

#include "frameworks/testng/build_settings.hpp"
#include "frameworks/testng/classes/catalog.hpp"
#include "frameworks/testng/plan/step_table.hpp"

namespace afv::testng {

/// The classes of one `<test>` that TestNG makes for itself, and the `<test>`s of one such suite.
using ClassesOfTest = std::vector<const ClassDecl*>;
using TestsOfSuite = std::vector<ClassesOfTest>;

/// The suites and `<test>`s that come of the classes which a task picks, in running order.
std::vector<TestsOfSuite> sortIntoSuites(const Catalog& catalog, const TestTask& task,
                                         std::span<const ClassDecl* const> classes);

/// Applies the tool's own filters for groups and methods.
void selectStepsForBuild(const BuildSettings& build, StepTable& table);

}  // namespace afv::testng
