#pragma once

#include <string_view>
#include <vector>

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

/// Whether a listener or base class of this name, whose code we cannot read, may change annotations or parameters.
bool mayChangeSuite(std::string_view name);

/// The names of its supertypes that are not declared, which tell what kind of listener it is.
std::vector<std::string_view> outsideSupertypesOf(const ClassDecl& type);

/// Notes what a listener may do to the run.
void noteListener(const RunSettings& settings, Unknowns& unknowns, Assessment& assessment, const Listener& listener);

/// The same for Gradle's filter for the names of tests, which is a method interceptor.
void noteFilterOfGradle(const RunSettings& settings, const StepTable& table, Unknowns& unknowns,
                        Assessment& assessment);

}  // namespace afv::testng
