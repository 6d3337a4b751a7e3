#pragma once

// The stages that fill in a plan, in the order in which they run.

#include <span>

#include "frameworks/testng/plan/plan.hpp"

namespace afv::testng {

/// Lists the concrete classes of a module.
void listModuleClasses(Plan& plan, std::span<const ClassDecl* const> classes);

/// Lists the classes and packages of the plan's `<test>`.
void listSuiteClasses(Plan& plan);

/// Makes a step of each test and configuration method, and applies `enabled` and `@Ignore`.
void addSteps(Plan& plan);

/// Applies the group and method filters of the plan's `<test>`.
void selectSteps(Plan& plan);

/// Notes what the sources cannot tell: unknown bases and constants, factories, listeners and threads.
void noteUnknowns(Plan& plan);

void linkMethods(Plan& plan);
void linkGroups(Plan& plan);
void reportCycles(Plan& plan);
/// Reports dependencies of configuration methods that go against the order of inheritance or of groups.
void reportConfigCycles(Plan& plan);

/// Reports constructors, parameters and data providers that TestNG cannot call or find.
void reportCallFaults(Plan& plan);

/// The part of that about creating one class.
void reportUninstantiable(Plan& plan, const RunningClass& running);

/// Reports annotations that do not do what they say.
void reportTraps(Plan& plan);

/// Why a class that the declarations lack may exist all the same; empty if it certainly does not.
std::string whyClassMayExist(const Context& context, std::string_view name);

/// Reports an entry that is no regular expression, or that we cannot decide. Returns whether it was either.
bool reportBadPattern(Plan& plan, const Pattern& pattern, const Entry& entry, Culprit culprit = {});

}  // namespace afv::testng
