// Imitates Gradle's `TestNGTestClassDetector`, the suites that Surefire's `TestNGExecutor` and TestNG's
// `createCommandLineSuitesForClasses` make of a list of classes, and Surefire's method selectors.

#include "frameworks/testng/discovery/build_selection.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <string_view>
#include <utility>

#include "frameworks/testng/classes/library.hpp"

namespace afv::testng {
namespace {

bool showsGradleATestClass(const MethodDecl& method) {
  constexpr auto signs = std::to_array<std::string_view>(
      {"Test", "Factory", "BeforeSuite", "AfterSuite", "BeforeTest", "AfterTest", "BeforeGroups", "AfterGroups"});
  return std::ranges::any_of(method.annotations, [&](const Annotation& annotation) {
    return std::ranges::count(signs, testngName(annotation)) > 0;
  });
}

/// Gradle looks at no interface, and at no method of an abstract class. So a class that only inherits its tests from
/// those does not run.
bool isFoundByGradle(const ClassFacts& facts) {
  if (facts.partlyKnown || facts.classTest.annotation) return true;
  for (const ClassDecl* type = facts.type; type; type = type->superclass)
    if (!type->isAbstract && (std::ranges::any_of(type->methods, showsGradleATestClass) ||
                              std::ranges::any_of(type->constructors, showsGradleATestClass)))
      return true;
  return false;
}

bool isKept(const BuildSettings& build, const StepTable& table, StepNumber step) {
  const Definition& definition = table.definitionOf(step);
  if (!definition.isTest() && (definition.alwaysRun || !build.filtersConfigByGroups)) return true;
  if (build.takesGroups && !build.takesGroups(table.groupsOf(step))) return false;
  return !definition.isTest() || !build.picksTest || build.picksTest(table.classOf(step).type(), definition.name());
}

}  // namespace

std::vector<TestsOfSuite> sortIntoSuites(const Catalog& catalog, const TestTask& task,
                                         std::span<const ClassDecl* const> classes) {
  const bool isScannedByGradle = task.kind == TestTask::Kind::Gradle && task.testngRunner == TestNgRunner::Direct;
  // Which classes share one of Gradle's JVMs is not known, and Surefire runs each alone.
  const bool runsEachAlone = task.splitsClasses && task.kind != TestTask::Kind::Gradle;
  std::vector<TestsOfSuite> suites;
  std::map<std::string_view, size_t> placeOfSuite;
  std::map<std::pair<std::string_view, std::string_view>, size_t> placeOfTest;
  for (const ClassDecl* type : classes) {
    const ClassFacts& facts = catalog.factsOf(*type);
    if (isScannedByGradle && (type->isAbstract || !isFoundByGradle(facts))) continue;
    const std::string_view suiteName = runsEachAlone ? type->name : textOf(facts.classTest.annotation, "suiteName");
    const std::string_view testName = textOf(facts.classTest.annotation, "testName");
    const auto [suite, isNewSuite] = placeOfSuite.try_emplace(suiteName, suites.size());
    if (isNewSuite) suites.emplace_back();
    TestsOfSuite& tests = suites[suite->second];
    const auto [test, isNewTest] = placeOfTest.try_emplace({suiteName, testName}, tests.size());
    if (isNewTest) tests.emplace_back();
    tests[test->second].push_back(type);
  }
  return suites;
}

void selectStepsForBuild(const BuildSettings& build, StepTable& table) {
  if (!build.takesGroups && !build.picksTest) return;
  for (StepNumber number = 0; number < table.steps.size(); ++number) {
    Step& step = table.steps[number];
    if (!step.isScheduled() || isKept(build, table, number)) continue;
    step.state = Step::State::Deselected;
    step.whyNotRun = NotRunReason::NotSelectedByBuild;
  }
}

}  // namespace afv::testng
