// Judges by its interfaces whether a listener can change which tests run, or their order.

#include "frameworks/testng/discovery/listeners.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <vector>

#include "frameworks/reflection/hierarchy.hpp"

namespace afv::testng {
namespace {

/// Libraries whose listeners only watch.
constexpr auto reportingPackages = std::to_array<std::string_view>({"org.testng.", "org.uncommons.reportng."});

/// The names of its supertypes that are not in the sources, which tell what kind of listener it is.
std::vector<std::string_view> outsideSupertypesOf(const ClassDecl& type) {
  std::vector<std::string_view> names;
  for (const ClassDecl* supertype : reflection::withSupertypes(type)) {
    names.insert(names.end(), supertype->unknownInterfaces.begin(), supertype->unknownInterfaces.end());
    if (!supertype->unknownSuperclass.empty()) names.emplace_back(supertype->unknownSuperclass);
  }
  return names;
}

}  // namespace

void noteListener(Unknowns& unknowns, Assessment& assessment, std::string_view name, const ClassDecl* type,
                  Registered registered) {
  const std::vector<std::string_view> outside = type ? outsideSupertypesOf(*type) : std::vector{name};
  for (const std::string_view supertype : outside) {
    const bool changesDeclarations =
        supertype.starts_with("org.testng.IAnnotationTransformer") || supertype == "org.testng.IAlterSuiteListener";
    if (changesDeclarations && registered == Registered::BeforeDiscovery) {
      unknowns.hiddenChanges =
          fmt::format("the listener {} can change annotations or suites at run time", withoutPackage(name));
      assessment.doubt(
          fmt::format("The listener {} can change annotations or suites at run time.", withoutPackage(name)));
    } else if (supertype == "org.testng.IMethodInterceptor") {
      assessment.doubt(fmt::format("The listener {} can reorder or drop tests at run time.", withoutPackage(name)));
    } else if (std::ranges::none_of(reportingPackages,
                                    [&](std::string_view package) { return supertype.starts_with(package); })) {
      assessment.doubt(
          fmt::format("The listener {} may reorder tests: {} is not in the sources.", withoutPackage(name), supertype));
    }
  }
}

}  // namespace afv::testng
