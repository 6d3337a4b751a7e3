#pragma once

#include <span>

#include "diagnostics/reporter.hpp"
#include "frameworks/testng/plan/assessment.hpp"
#include "frameworks/testng/plan/context.hpp"
#include "frameworks/testng/plan/matcher.hpp"
#include "frameworks/testng/plan/run_settings.hpp"
#include "frameworks/testng/plan/step_table.hpp"

namespace afv::testng {

/// For a bare name that methods of several classes have.
void reportAmbiguous(const Context& context, const StepTable& table, Assessment& assessment, StepNumber step,
                     const Entry& entry);

/// For an entry that matches, but not in the form that an older TestNG's scheduler needs.
void reportUnschedulable(const RunSettings& settings, const StepTable& table, Assessment& assessment, StepNumber step,
                         const Entry& entry, std::span<const StepNumber> matches);

/// For a pattern such as `login.*`, which TestNG widens to every test of the class.
void reportWholeClass(const StepTable& table, Reporter& reporter, StepNumber step, const Entry& entry, Query query);

/// For an entry whose only match, `other`, is in another class of the same family, where old releases do not look.
void reportOtherInstance(const RunSettings& settings, const StepTable& table, Assessment& assessment, StepNumber step,
                         const Entry& entry, StepNumber other);

}  // namespace afv::testng
