#pragma once

// Explains why a dependsOnMethods entry finds nothing.

#include <cstdint>

#include "frameworks/testng/plan/assessment.hpp"
#include "frameworks/testng/plan/context.hpp"
#include "frameworks/testng/plan/matcher.hpp"
#include "frameworks/testng/plan/step_table.hpp"
#include "frameworks/testng/plan/unknowns.hpp"

namespace afv::testng {

/// What comes of an entry without a match.
enum class Miss : uint8_t {
  Refused,            ///< TestNG refuses the run.
  RefusedByOlder,     ///< `alwaysRun` would hide it in a later release.
  HiddenByAlwaysRun,  ///< TestNG drops the entry without a word.
  Stale,              ///< Harmless only while its test is disabled.
  Allowed,
};

/// Returns whether the target may exist in code that the sources do not show.
bool reportMiss(const Context& context, const StepTable& table, const Matcher& matcher, const Unknowns& unknowns,
                Assessment& assessment, StepNumber step, const Entry& entry, Miss miss);

}  // namespace afv::testng
