#pragma once

#include <span>

#include "frameworks/testng/plan/plan.hpp"

namespace afv::testng {

/// A suite method. It runs before the first `<test>` or after the last, whichever of them has its class.
struct SuiteMethod {
  const Plan* plan = nullptr;
  StepIndex step = 0;
};

/// Draws a finished plan, and orders it unless only faults are wanted.
Scope buildScope(Plan& plan, std::span<const SuiteMethod> before, std::span<const SuiteMethod> after);

}  // namespace afv::testng
