// Checks that each argument is injected or has a parameter, as TestNG's `Parameters` class does before a call.

#include <fmt/format.h>

#include <algorithm>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "frameworks/testng/checks/checks.hpp"
#include "frameworks/testng/checks/consequence.hpp"
#include "frameworks/testng/classes/library.hpp"
#include "frameworks/testng/classes/providers.hpp"
#include "frameworks/testng/release.hpp"
#include "frameworks/testng/suite/suite.hpp"
#include "support/text.hpp"

namespace afv::testng {
namespace {

/// The types that TestNG injects. Each kind of method may have those up to some point of this list.
enum class Injected : uint8_t { Nothing, Context, Method, Result, Never };

Injected injectionOf(const TypeRef& type) {
  const auto is = [&](std::string_view name) {
    return type.name == name || (type.kind == TypeRef::Kind::Unresolved && type.name == withoutPackage(name));
  };
  if (type.dimensions > 0) return type.dimensions == 1 && is("java.lang.Object") ? Injected::Result : Injected::Never;
  if (is("org.testng.ITestContext") || is("org.testng.xml.XmlTest")) return Injected::Context;
  if (is("java.lang.reflect.Method")) return Injected::Method;
  return is("org.testng.ITestResult") ? Injected::Result : Injected::Never;
}

Injected mostInjected(const Definition& definition, const Release& release) {
  if (definition.isTest()) return Injected::Method;
  if (definition.kind == ConfigKind::BeforeMethod || definition.kind == ConfigKind::AfterMethod)
    return Injected::Result;
  return isSuiteKind(definition) && !release.injectsIntoSuiteMethods() ? Injected::Nothing : Injected::Context;
}

/// Whether TestNG refuses to inject a parameter whose type it knows.
bool refusesInjection(const Definition& definition, const Parameter& parameter, bool hasNames, const Release& release) {
  if (!release.restrictsInjection()) return false;
  const Injected injected = injectionOf(parameter.type);
  if (injected > mostInjected(definition, release) && !hasNames) return true;
  return definition.isTest() && injected != Injected::Result && findTestng(parameter.annotations, "NoInjection");
}

bool isOptional(const Parameter& parameter) { return findTestng(parameter.annotations, "Optional") != nullptr; }

bool takesNull(const Parameter& parameter) {
  return isOptional(parameter) || parameter.type.kind != TypeRef::Kind::Primitive || parameter.type.dimensions > 0;
}

/// Such as JMockit's `@Mocked`, whose library supplies the argument.
bool hasForeignAnnotation(const Parameter& parameter) {
  return std::ranges::any_of(parameter.annotations, [](const Annotation& annotation) {
    return testngName(annotation).empty() && !isOnlyForCompilers(annotation);
  });
}

/// For a method with an `@Optional`, which TestNG tries to call whatever its arguments are. Without any `@Parameters`
/// name it passes null for those that are not optional.
bool failsUncounted(size_t names, std::span<const Parameter* const> toFill) {
  if (names > toFill.size()) return true;
  if (toFill.empty() || toFill.back()->type.dimensions > 0) return false;
  return names == 0 ? !std::ranges::all_of(toFill, [](const Parameter* each) { return takesNull(*each); })
                    : names < toFill.size();
}

class ArgumentChecker {
 public:
  ArgumentChecker(const Context& context, const StepTable& table, const Unknowns& unknowns, ParametersInCode& inCode,
                  Reporter& reporter)
      : context_(context),
        settings_(context.settings),
        table_(table),
        unknowns_(unknowns),
        inCode_(inCode),
        reporter_(reporter) {}

  void checkClass(const RunningClass& running) {
    checkMakers(running);
    bool runsTests = false;
    for (const StepNumber test : running.tests()) {
      if (table_.steps[test].state != Step::State::Runs) continue;
      runsTests = true;
      if (!providerRequestOf(table_.definitionOf(test), *running.facts).name) checkArguments(test);
    }
    for (const StepNumber config : running.configs()) {
      const bool needsTests = !spansClasses(table_.definitionOf(config).kind);
      if (table_.steps[config].state == Step::State::Runs && (runsTests || !needsTests)) checkArguments(config);
    }
  }

 private:
  /// TestNG calls a constructor with `@Parameters` as it would a factory.
  void checkMakers(const RunningClass& running) {
    if (!settings_.hasClassList || settings_.options.hasObjectFactory || !settings_.release.restrictsInjection())
      return;
    for (const Definition* member : running.facts->members)
      if (member->role == Definition::Role::Factory && !valueOf(member->annotation, "dataProvider") &&
          !valueOf(member->annotation, "enabled") && !member->method->parameters.empty())
        checkMaker(running, *member->method);
    const auto& constructors = running.type().constructors;
    if (constructors.size() == 1 && !running.tests().empty() && !unknowns_.mayComeFromFactory(running.type()) &&
        findTestng(constructors.front().annotations, "Parameters") &&
        !findTestng(constructors.front().annotations, "Factory") && (!running.type().outer || running.type().isStatic))
      checkMaker(running, constructors.front());
  }

  void checkMaker(const RunningClass& running, const MethodDecl& maker) {
    const auto isPlain = [](const Parameter& parameter) {
      return injectionOf(parameter.type) == Injected::Never && !hasForeignAnnotation(parameter);
    };
    const auto names = valuesOf(findTestng(maker.annotations, "Parameters"), "value");
    const bool getsNulls = names.empty() && !settings_.release.countsOptionalArguments() &&
                           std::ranges::any_of(maker.parameters, isOptional) &&
                           std::ranges::all_of(maker.parameters, takesNull);
    if (getsNulls || !std::ranges::all_of(maker.parameters, isPlain)) return;
    const Culprit culprit{&running.type(), nullptr};
    if (names.size() == maker.parameters.size()) {
      for (size_t i = 0; i < names.size() && !running.tests().empty(); ++i)
        if (names[i].kind == Value::Kind::String && !isOptional(maker.parameters[i]))
          checkParameter(running.firstTest, entryOf(names[i], *maker.owner), culprit, refusesRun);
    } else if (Diagnostic* diagnostic =
                   reporter_.openFault("parameter-mismatch", unknowns_.hiddenArguments(), locationOf(maker), culprit)) {
      diagnostic->message = fmt::format("{} has {} to fill, but @Parameters names {}", maker.name,
                                        counted(maker.parameters.size(), "argument"), names.size());
      addConsequence(*diagnostic, refusesRun);
    }
  }

  void checkArguments(StepNumber step) {
    const Definition& definition = table_.definitionOf(step);
    const MethodDecl& method = *definition.method;
    if (method.parameters.empty() || std::ranges::any_of(method.parameters, hasForeignAnnotation)) return;
    const auto names = valuesOf(findTestng(method.annotations, "Parameters"), "value");
    const Release& release = settings_.release;
    std::vector<const Parameter*> toFill;
    const Parameter* refused = nullptr;
    for (const Parameter& parameter : method.parameters) {
      if (injectionOf(parameter.type) == Injected::Never)
        toFill.push_back(&parameter);
      else if (refusesInjection(definition, parameter, !names.empty(), release))
        refused = &parameter;
    }
    const bool isCounted = release.countsOptionalArguments() || std::ranges::none_of(method.parameters, isOptional);
    const bool fails = isCounted ? names.size() != toFill.size() || refused
                                 : release.restrictsInjection() && failsUncounted(names.size(), toFill);
    const auto isMethod = [](const Parameter& parameter) { return injectionOf(parameter.type) == Injected::Method; };
    const bool repeatsMethod = release.restrictsInjection() && std::ranges::count_if(method.parameters, isMethod) > 1;
    if (fails || repeatsMethod) {
      reportMismatch(step, names.size(), toFill.size(), refused);
      return;
    }
    for (size_t i = 0; i < names.size() && i < toFill.size(); ++i)
      if (names[i].kind == Value::Kind::String && !isOptional(*toFill[i]))
        checkParameter(step, entryOf(names[i], *method.owner), table_.culprit(step), consequenceFor(definition));
  }

  void reportMismatch(StepNumber step, size_t names, size_t arguments, const Parameter* refused) {
    const Definition& definition = table_.definitionOf(step);
    // A base from a library may name a data provider for the whole class, or fill the arguments in through a hook.
    if (table_.classOf(step).facts->partlyKnown || (definition.isTest() && unknowns_.getsProviders)) return;
    const std::string_view doubt =
        definition.hasUnknownSwitch ? "the method may be disabled" : std::string_view(unknowns_.hiddenArguments());
    Diagnostic* diagnostic =
        reporter_.openFault("parameter-mismatch", doubt, locationOf(*definition.method), table_.culprit(step));
    if (!diagnostic) return;
    if (names == arguments && !refused)
      diagnostic->message = fmt::format("{} has two Method arguments, but TestNG injects only one", definition.name());
    else if (names == arguments)
      diagnostic->message =
          fmt::format("TestNG cannot inject {} into the @{} method {}", withoutPackage(refused->type.name),
                      definition.isTest() ? "Test" : annotationOf(definition.kind), definition.name());
    else if (names > 0)
      diagnostic->message = fmt::format("{} has {} to fill, but @Parameters names {}", definition.name(),
                                        counted(arguments, "argument"), names);
    else
      diagnostic->message =
          fmt::format("{} has {}, but no @Parameters{}", definition.name(), counted(arguments, "argument"),
                      definition.isTest() ? " and no data provider" : "");
    if (!definition.annotation) {
      diagnostic->cause = definition.owner().name;
      addNote(*diagnostic,
              "the class-level @Test makes a test of every public void method; if this is a helper, make it protected");
    }
    addConsequence(*diagnostic, consequenceFor(definition));
  }

  /// Calls `visit` with each list of parameters that can reach the step.
  void visitParameters(StepNumber step, const auto& visit) const {
    const Definition& definition = table_.definitionOf(step);
    for (const SuiteFile* file = settings_.suiteTest->file; file; file = file->parent) visit(file->parameters);
    if (isSuiteKind(definition)) return;
    visit(settings_.suiteTest->parameters);
    const bool runsForAnyClass = !definition.isTest() && isGroupKind(definition.kind);
    const RunningClass& running = table_.classOf(step);
    for (const XmlClass& listed : settings_.suiteTest->classes) {
      if (!runsForAnyClass && &listed != running.xml && listed.name.text != running.type().name) continue;
      visit(listed.parameters);
      for (size_t i = 0; i < listed.includeParameters.size(); ++i)
        if (!definition.isTest() || listed.methods.includes[i].text == definition.name())
          visit(listed.includeParameters[i]);
    }
  }

  void checkParameter(StepNumber step, const Entry& name, Culprit culprit, Consequence consequence) {
    if (settings_.defersToSuites) return;
    std::vector<std::string_view> given;
    bool mayBeGiven = false;
    if (settings_.suiteTest) {
      visitParameters(step, [&](const std::vector<XmlParameter>& parameters) {
        for (const XmlParameter& parameter : parameters) {
          given.push_back(parameter.name.text);
          mayBeGiven = mayBeGiven || !parameter.name.isKnown || parameter.name.text == name.text;
        }
      });
    }
    if (mayBeGiven || settings_.mayHaveSystemProperty(name.text) || inCode_.sets(context_, table_, name.text)) return;
    std::string doubt = unknowns_.hiddenChanges.empty() ? inCode_.doubt() : unknowns_.hiddenChanges;
    if (doubt.empty() && table_.definitionOf(step).isTest()) doubt = unknowns_.hiddenProviders;
    if (!settings_.suiteTest) doubt = "a suite file or a system property may supply it";
    if (doubt.empty()) doubt = inCode_.doubtAboutOtherClasses(context_, name.text);
    Diagnostic* diagnostic = reporter_.openFault("missing-parameter", doubt, name.location, culprit);
    if (!diagnostic) return;
    diagnostic->message = fmt::format("parameter \"{}\" has no value and no @Optional", name.text);
    diagnostic->cause = name.text;
    offerName(*diagnostic, reporter_.suggest(name.text, given), name.isLiteral);
    if (settings_.suiteTest)
      addNote(*diagnostic, fmt::format("the <test> \"{}\" does not set it", settings_.suiteTest->name.text),
              settings_.suiteTest->name.location);
    addConsequence(*diagnostic, consequence);
  }

  const Context& context_;
  const RunSettings& settings_;
  const StepTable& table_;
  const Unknowns& unknowns_;
  ParametersInCode& inCode_;
  Reporter& reporter_;
};

}  // namespace

void reportArgumentFaults(const Context& context, const StepTable& table, const Unknowns& unknowns,
                          ParametersInCode& inCode, Reporter& reporter) {
  inCode.startRun();
  ArgumentChecker checker(context, table, unknowns, inCode, reporter);
  for (const RunningClass& running : table.classes) checker.checkClass(running);
}

}  // namespace afv::testng
