#pragma once

#include <string_view>

#include "frameworks/testng/plan/assessment.hpp"
#include "frameworks/testng/plan/step_table.hpp"
#include "frameworks/testng/plan/unknowns.hpp"
#include "frameworks/testng/release.hpp"

namespace afv::testng {

/// TestNG reads `@Listeners` too late for those that change annotations or suites.
enum class Registered : bool { ByAnnotation, BeforeDiscovery };

struct Listener {
  std::string_view name;
  const ClassDecl* type = nullptr;  ///< Null if its class was not found.
  Registered registered = Registered::BeforeDiscovery;
};

/// Notes what a listener may do to the run.
void noteListener(const RunSettings& settings, const StepTable& table, Unknowns& unknowns, Assessment& assessment,
                  const Listener& listener);

}  // namespace afv::testng
