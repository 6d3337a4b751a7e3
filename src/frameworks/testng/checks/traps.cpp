#include <fmt/format.h>

#include <algorithm>

#include "frameworks/reflection/hierarchy.hpp"
#include "frameworks/testng/classes/library.hpp"
#include "frameworks/testng/plan/stages.hpp"

namespace afv::testng {
namespace {

/// An override that states dependencies of its own has been thought about, and so has one whose base's are gone.
void checkOverride(Plan& plan, StepIndex test) {
  const Definition& definition = plan.definitionOf(test);
  const Definition* base = definition.replaced;
  if (!base || !base->hasDependencies() || definition.hasDependencies() || !base->isEnabled) return;
  if (valueOf(definition.annotation, "priority")) return;
  std::vector<const Entry*> lost;
  for (const Entry& entry : base->neededMethods) {
    const auto runs = [&](StepIndex other) { return other != test && plan.steps[other].state == Step::State::Runs; };
    if (!entry.owner || std::ranges::any_of(plan.classOf(test).testsNamed(entry.text), runs)) lost.push_back(&entry);
  }
  for (const Entry& entry : base->neededGroups) lost.push_back(&entry);
  if (lost.empty() || (definition.annotation && (definition.annotation->find("dependsOnMethods") ||
                                                 definition.annotation->find("dependsOnGroups"))))
    return;
  Diagnostic* diagnostic = plan.context.reporter.open("override-drops-dependencies", Severity::Warning,
                                                      locationOf(*definition.method), plan.culprit(test));
  if (!diagnostic) return;
  const std::string_view baseName = withoutPackage(base->owner().name);
  diagnostic->message = fmt::format("{} overrides a test of {} and loses its dependency on \"{}\"", definition.name(),
                                    baseName, lost.front()->text);
  for (const Entry* entry : lost)
    addNote(*diagnostic, fmt::format("in {} it depends on \"{}\"", baseName, entry->text), entry->location);
  addNote(*diagnostic,
          fmt::format(
              "{} replaces every attribute: repeat the dependencies, or write dependsOnMethods = {{}} if none is meant",
              definition.annotation ? "an override's @Test"
                                    : "under a class-level @Test an override is a new test, which"));
}

void checkSwitches(Plan& plan, StepIndex test, bool isClassDisabled) {
  const Definition& definition = plan.definitionOf(test);
  Reporter& reporter = plan.context.reporter;
  if (!definition.annotation) {
    const Annotation* ignore = definition.hasIgnore ? findTestng(definition.method->annotations, "Ignore") : nullptr;
    if (Diagnostic* diagnostic = ignore ? reporter.open("ineffective-ignore", Severity::Warning,
                                                        {definition.owner().file, ignore->span}, plan.culprit(test))
                                        : nullptr) {
      diagnostic->message = fmt::format("@Ignore does not stop {}, which has no @Test of its own", definition.name());
      addNote(*diagnostic, "TestNG runs it; add @Test beside @Ignore");
    }
  } else if (isClassDisabled && !valueOf(definition.annotation, "enabled")) {
    const ClassTest& classTest = plan.classOf(test).facts->classTest;
    const Location location{classTest.holder->file, valueOf(classTest.annotation, "enabled")->span};
    if (Diagnostic* diagnostic =
            reporter.open("ineffective-disable", Severity::Warning, location, plan.culprit(test))) {
      diagnostic->message = fmt::format("enabled = false on {} does not stop methods that have their own @Test",
                                        withoutPackage(classTest.holder->name));
      addNote(*diagnostic, fmt::format("{} still runs", definition.name()), locationOf(*definition.method));
      addNote(*diagnostic,
              "TestNG runs them without the class's configuration methods; to stop the whole class, put @Ignore on it");
    }
  }
}

void checkValueTests(Plan& plan, const RunningClass& running) {
  for (const MethodDecl* method : running.facts->valueTests) {
    if (isSwitchedOff(findTestng(method->annotations, "Test"), "enabled") || findTestng(method->annotations, "Ignore"))
      continue;
    if (Diagnostic* diagnostic = plan.context.reporter.open("test-returns-value", Severity::Warning,
                                                            locationOf(*method), {&running.type(), method})) {
      diagnostic->message = fmt::format("{} has @Test but returns a value, so it never runs", method->name);
      addNote(*diagnostic, "TestNG leaves it out; make it void, or set allow-return-values=\"true\" in the suite file");
    }
  }
}

}  // namespace

void reportTraps(Plan& plan) {
  for (const RunningClass& running : plan.classes) {
    checkValueTests(plan, running);
    const bool isClassDisabled = isSwitchedOff(running.facts->classTest.annotation, "enabled");
    for (const StepIndex test : running.tests()) {
      if (plan.steps[test].state != Step::State::Runs) continue;
      checkOverride(plan, test);
      checkSwitches(plan, test, isClassDisabled);
    }
  }
}

}  // namespace afv::testng
