#pragma once

// Explains why a dependsOnMethods entry finds nothing.

#include <cstdint>
#include <string_view>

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

/// Whether an old release may take the compiler's copy of a method, in the running class, in place of the method.
bool mayMeanCopy(const Release& release, const RunningClass& running, const MethodDecl* method);
inline constexpr std::string_view copyDoubt =
    "a base is not public, and this release looks at the compiler's copies of its methods";

}  // namespace afv::testng
