#pragma once

// Explains why a dependsOnMethods entry finds nothing.

#include <span>

#include "frameworks/testng/plan/matcher.hpp"

namespace afv::testng {

/// What comes of an entry without a match.
enum class Miss : uint8_t {
  Refused,
  RefusedByOlder,  ///< `alwaysRun` would hide it in a later release.
  HiddenByAlwaysRun,
  Stale,
  Allowed,
};

/// Returns whether the target may exist in code that the sources do not show.
bool reportMiss(Plan& plan, Matcher& matcher, StepIndex step, const Entry& entry, Miss miss);

/// For a bare name that methods of several classes have.
void reportAmbiguous(Plan& plan, StepIndex step, const Entry& entry);

/// For an entry that matches, but not in the form that an older TestNG's scheduler needs.
void reportUnschedulable(Plan& plan, StepIndex step, const Entry& entry, std::span<const StepIndex> matches);

}  // namespace afv::testng
