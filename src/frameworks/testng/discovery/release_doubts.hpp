#pragma once

#include "frameworks/testng/plan/assessment.hpp"
#include "frameworks/testng/plan/context.hpp"
#include "frameworks/testng/plan/step_table.hpp"

namespace afv::testng {

/// Adds a doubt for each thing in the run that an old release treats in a way that we do not imitate.
void noteReleaseDoubts(const Context& context, const StepTable& table, Assessment& assessment);

}  // namespace afv::testng
