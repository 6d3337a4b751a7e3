#pragma once

// The stages that look for faults once the steps and their dependencies are known.

#include <deque>

#include "diagnostics/reporter.hpp"
#include "frameworks/testng/checks/parameters_in_code.hpp"
#include "frameworks/testng/plan/assessment.hpp"
#include "frameworks/testng/plan/context.hpp"
#include "frameworks/testng/plan/dependencies.hpp"
#include "frameworks/testng/plan/matcher.hpp"
#include "frameworks/testng/plan/plan.hpp"
#include "frameworks/testng/plan/run_settings.hpp"
#include "frameworks/testng/plan/step_table.hpp"
#include "frameworks/testng/plan/unknowns.hpp"

namespace afv::testng {

/// Reports cycles of `dependsOnMethods` and `dependsOnGroups`.
void reportCycles(const RunSettings& settings, const StepTable& table, const Matcher& matcher,
                  const Dependencies& dependencies, const Unknowns& unknowns, Assessment& assessment);

/// Reports a dependency that goes against priorities, where that makes TestNG 6 give up.
void reportPriorityConflict(const RunSettings& settings, const StepTable& table, const Matcher& matcher,
                            const Dependencies& dependencies, Assessment& assessment);

/// Reports dependencies of configuration methods that go against the order of inheritance or of groups.
void reportConfigCycles(const Context& context, const StepTable& table, const Dependencies& dependencies,
                        Assessment& assessment);

/// Reports classes that TestNG cannot create.
void reportUninstantiable(const Context& context, const StepTable& table, const Unknowns& unknowns,
                          Assessment& assessment);

/// Reports data providers that TestNG cannot find, or finds twice, or cannot call.
void reportProviderFaults(const Context& context, const StepTable& table, const Unknowns& unknowns, Reporter& reporter);

/// Reports arguments of methods and constructors that TestNG cannot fill.
void reportArgumentFaults(const Context& context, const StepTable& table, const Unknowns& unknowns,
                          ParametersInCode& inCode, Reporter& reporter);

/// Reports annotations that do not do what they say.
void reportIneffectiveAnnotations(const RunSettings& settings, const StepTable& table, Reporter& reporter);

/// Reports the configuration methods that group filters take from the tests of a suite's runs.
void reportDroppedSetUp(const std::deque<TestngPlan>& plans, Reporter& reporter);

}  // namespace afv::testng
