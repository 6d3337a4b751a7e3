// Warns of annotations that TestNG accepts, but that do not do what their author expects.

#include <fmt/format.h>

#include <algorithm>
#include <string_view>
#include <vector>

#include "frameworks/reflection/parameter_calls.hpp"
#include "frameworks/testng/checks/checks.hpp"
#include "frameworks/testng/classes/library.hpp"
#include "frameworks/testng/discovery/listeners.hpp"

namespace afv::testng {
namespace {

/// An override that states dependencies of its own has been thought about, and so has one whose base's are gone.
void checkOverride(const StepTable& table, Reporter& reporter, StepNumber test) {
  const Definition& definition = table.definitionOf(test);
  const Definition* base = definition.replaced;
  if (!base || !base->hasDependencies() || definition.hasDependencies() || !base->isEnabled) return;
  if (definition.method->doesNothing || valueOf(definition.annotation, "priority")) return;
  std::vector<const Entry*> lost;
  for (const Entry& entry : base->neededMethods) {
    const auto runs = [&](StepNumber other) { return other != test && table.steps[other].state == Step::State::Runs; };
    if (!entry.owner || std::ranges::any_of(table.classOf(test).testsNamed(entry.text), runs)) lost.push_back(&entry);
  }
  for (const Entry& entry : base->neededGroups) lost.push_back(&entry);
  if (lost.empty() || (definition.annotation && (definition.annotation->find("dependsOnMethods") ||
                                                 definition.annotation->find("dependsOnGroups"))))
    return;
  Diagnostic* diagnostic = reporter.open("override-drops-dependencies", Severity::Warning,
                                         locationOf(*definition.method), table.culprit(test));
  if (!diagnostic) return;
  const std::string_view baseName = withoutPackage(base->owner().name);
  diagnostic->message = fmt::format("{} overrides a test of {} and loses its dependency on \"{}\"", definition.name(),
                                    baseName, lost.front()->text);
  diagnostic->cause = base->owner().name;
  for (const Entry* entry : lost)
    addNote(*diagnostic, fmt::format("in {} it depends on \"{}\"", baseName, entry->text), entry->location);
  addNote(*diagnostic,
          fmt::format(
              "{} replaces every attribute: repeat the dependencies, or write dependsOnMethods = {{}} if you want none",
              definition.annotation ? "an override's @Test"
                                    : "under a class-level @Test an override is a new test, which"));
}

/// An `@Ignore` or a class-level `enabled = false` that does not stop the test.
void checkSwitches(const StepTable& table, Reporter& reporter, StepNumber test, bool isClassDisabled) {
  const Definition& definition = table.definitionOf(test);
  if (!definition.annotation) {
    const Annotation* ignore = definition.hasIgnore ? findTestng(definition.method->annotations, "Ignore") : nullptr;
    if (!ignore) return;
    if (Diagnostic* diagnostic = reporter.open("ineffective-ignore", Severity::Warning,
                                               {definition.owner().file, ignore->span}, table.culprit(test))) {
      diagnostic->message = fmt::format("@Ignore does not stop {}, which has no @Test of its own", definition.name());
      addNote(*diagnostic, "TestNG runs it; add @Test beside @Ignore");
    }
  } else if (isClassDisabled && !valueOf(definition.annotation, "enabled")) {
    const ClassTest& classTest = table.classOf(test).facts->classTest;
    const Location location{classTest.holder->file, valueOf(classTest.annotation, "enabled")->span};
    if (Diagnostic* diagnostic =
            reporter.open("ineffective-disable", Severity::Warning, location, table.culprit(test))) {
      diagnostic->message = fmt::format("enabled = false on {} does not stop methods that have their own @Test",
                                        withoutPackage(classTest.holder->name));
      addNote(*diagnostic, fmt::format("{} still runs", definition.name()), locationOf(*definition.method));
      addNote(*diagnostic,
              "TestNG runs them without the class's configuration methods; to stop the whole class, put @Ignore on it");
    }
  }
}

void checkValueTests(Reporter& reporter, const RunningClass& running) {
  for (const MethodDecl* method : running.facts->valueTests) {
    if (isSwitchedOff(findTestng(method->annotations, "Test"), "enabled") || findTestng(method->annotations, "Ignore"))
      continue;
    if (Diagnostic* diagnostic =
            reporter.open("test-returns-value", Severity::Warning, locationOf(*method), {&running.type(), method})) {
      diagnostic->message = fmt::format("{} has @Test but returns a value, so it never runs", method->name);
      addNote(*diagnostic, "TestNG leaves it out; make it void, or set allow-return-values=\"true\" in the suite file");
    }
  }
}

/// The method of a listener that TestNG calls only before it reads `@Listeners`; empty if it has none that does
/// anything.
std::string_view earlyMethodOf(const ClassDecl& listener) {
  for (const std::string_view kind : outsideSupertypesOf(listener)) {
    const bool transforms = kind.starts_with("org.testng.IAnnotationTransformer");
    if (!transforms && kind != "org.testng.IAlterSuiteListener") continue;
    const std::string_view name = transforms ? "transform" : "alter";
    if (!std::ranges::all_of(reflection::implementationsOf(listener, name), &MethodDecl::doesNothing)) return name;
  }
  return {};
}

void checkListeners(const RunSettings& settings, Reporter& reporter, const ClassDecl& type) {
  for (const Value& value : valuesOf(findTestng(type.annotations, "Listeners"), "value")) {
    if (!value.declaration || type.file.empty()) continue;
    const std::string_view method = earlyMethodOf(*value.declaration);
    if (method.empty() || std::ranges::count(settings.listeners, value.text, &ClassReference::name) > 0) continue;
    Diagnostic* diagnostic = reporter.open("ignored-listener", Severity::Warning, {type.file, value.span}, {&type});
    if (!diagnostic) continue;
    diagnostic->message =
        fmt::format("TestNG never calls {}.{} through @Listeners", withoutPackage(value.text), method);
    diagnostic->cause = value.text;
    addNote(*diagnostic,
            "TestNG reads that annotation too late: name the class in the suite's <listeners>, or in the build");
  }
}

}  // namespace

void reportIneffectiveAnnotations(const RunSettings& settings, const StepTable& table, Reporter& reporter) {
  HashSet<const ClassDecl*> withListeners;
  for (const RunningClass& running : table.classes) {
    // Without a list of classes, it is not known which suite's listeners go with this one.
    for (const ClassFacts* level = running.facts; level && (settings.hasClassList || !settings.defersToSuites);
         level = level->base)
      if (level->hasUnknowns && withListeners.insert(level->type).second)
        checkListeners(settings, reporter, *level->type);
    checkValueTests(reporter, running);
    const bool isClassDisabled = isSwitchedOff(running.facts->classTest.annotation, "enabled");
    for (const StepNumber test : running.tests()) {
      if (table.steps[test].state != Step::State::Runs) continue;
      checkOverride(table, reporter, test);
      checkSwitches(table, reporter, test, isClassDisabled);
    }
  }
}

}  // namespace afv::testng
