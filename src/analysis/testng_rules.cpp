// Chooses the version of TestNG, and keeps a version that is only assumed from raising false alarms.

#include "analysis/testng_rules.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "analysis/diagnostics.hpp"
#include "diagnostics/reporter.hpp"

namespace afv::analysis {
namespace {

bool hasErrors(const Findings& findings) {
  return std::ranges::count(findings.diagnostics, Severity::Error, &Diagnostic::severity) > 0;
}

void keepCommonErrors(Findings& findings, const Findings& underOther, std::string_view otherVersion) {
  ErrorSet errors;
  errors.add(underOther.diagnostics);
  for (Diagnostic& diagnostic : findings.diagnostics)
    if (diagnostic.severity == Severity::Error && !errors.contains(diagnostic))
      makeUncertain(diagnostic, fmt::format("the build's version of TestNG was not found, and {} may accept this; name "
                                            "the version with --testng-version",
                                            otherVersion));
}

/// Scopes and their nodes are the same under every version.
void doubtOtherOrders(Findings& findings, const Findings& underOther, std::string_view otherVersion) {
  for (size_t index = 0; index < findings.scopes.size() && index < underOther.scopes.size(); ++index) {
    Scope& scope = findings.scopes[index];
    const Scope& other = underOther.scopes[index];
    const auto isSameStep = [&](NodeIndex own, NodeIndex others) {
      return scope.nodes[own].id == other.nodes[others].id;
    };
    if (scope.orderIsCertain() && !std::ranges::equal(scope.order, other.order, isSameStep))
      scope.orderDoubts.push_back(
          {fmt::format("The build's version of TestNG was not found, and {} has another order.", otherVersion)});
  }
}

}  // namespace

testng::RunFindings TestngRules::underVersion(const Module& module, testng::Options options, const Apply& apply) const {
  const std::string& stated = options.build ? options.build->task.testngVersion : module.testngVersion;
  options.version = usersVersion_.empty() ? stated : usersVersion_;
  testng::RunFindings findings = apply(options);
  if (!options.version.empty()) return findings;
  for (Scope& scope : findings.scopes) scope.isVersionAssumed = true;
  // Without a build, there is no version that we failed to find.
  if (module.tool == BuildTool::None) return findings;

  const bool comparesOrders = options.build && options.detail != Detail::Faults;
  options.detail = comparesOrders ? Detail::Flows : Detail::Faults;
  options.listing = testng::TestListing::No;
  for (const std::string_view version : testng::olderReleases()) {
    const bool hasCertainOrder = comparesOrders && std::ranges::any_of(findings.scopes, &Scope::orderIsCertain);
    if (!hasErrors(findings) && !hasCertainOrder) break;
    options.version = version;
    const testng::RunFindings underOther = apply(options);
    keepCommonErrors(findings, underOther, version);
    if (comparesOrders) doubtOtherOrders(findings, underOther, version);
  }
  return findings;
}

testng::RunFindings TestngRules::forModule(const Module& module, std::span<const ClassDecl* const> classes,
                                           const testng::Options& options) const {
  return underVersion(module, options, [&](const testng::Options& chosen) {
    return testng::analyseModule(*inventory_, module, classes, chosen);
  });
}

testng::RunFindings TestngRules::forSuite(const Module& module, const testng::Suite& suite,
                                          const testng::Options& options) const {
  return underVersion(module, options, [&](const testng::Options& chosen) {
    return testng::analyseSuite(*inventory_, module, suite, chosen);
  });
}

testng::RunFindings TestngRules::forPickedClasses(const Module& module, std::span<const ClassDecl* const> classes,
                                                  const testng::Options& options) const {
  return underVersion(module, options, [&](const testng::Options& chosen) {
    return testng::analysePickedClasses(*inventory_, module, classes, chosen);
  });
}

}  // namespace afv::analysis
