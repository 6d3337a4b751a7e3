#pragma once

// The stages that match dependencies to steps, and report those that match none.

#include "frameworks/testng/plan/assessment.hpp"
#include "frameworks/testng/plan/context.hpp"
#include "frameworks/testng/plan/dependencies.hpp"
#include "frameworks/testng/plan/matcher.hpp"
#include "frameworks/testng/plan/step_table.hpp"
#include "frameworks/testng/plan/unknowns.hpp"

namespace afv::testng {

/// Fills in the links and the unmatched entries, from `dependsOnMethods`.
void linkMethods(const Context& context, const StepTable& table, const Matcher& matcher, const Unknowns& unknowns,
                 Dependencies& dependencies, Assessment& assessment);

/// Fills in the groups, from `dependsOnGroups` and from the settings.
void linkGroups(const Context& context, const StepTable& table, const Unknowns& unknowns, Dependencies& dependencies,
                Assessment& assessment);

}  // namespace afv::testng
