#pragma once

#include <string_view>

#include "frameworks/testng/plan/assessment.hpp"
#include "frameworks/testng/plan/unknowns.hpp"

namespace afv::testng {

/// TestNG reads `@Listeners` too late for those that change annotations or suites.
enum class Registered : bool { ByAnnotation, BeforeDiscovery };

/// Notes what a listener may do to the run. `type` is null if its class is not in the sources.
void noteListener(Unknowns& unknowns, Assessment& assessment, std::string_view name, const ClassDecl* type,
                  Registered registered);

}  // namespace afv::testng
