#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <span>

#include "frameworks/reflection/hierarchy.hpp"
#include "frameworks/testng/classes/library.hpp"
#include "frameworks/testng/classes/providers.hpp"
#include "frameworks/testng/plan/stages.hpp"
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

bool isSuiteKind(const Definition& definition) {
  return !definition.isTest() &&
         (definition.kind == ConfigKind::BeforeSuite || definition.kind == ConfigKind::AfterSuite);
}

Injected mostInjected(const Definition& definition, const Release& release) {
  if (definition.isTest()) return Injected::Method;
  if (definition.kind == ConfigKind::BeforeMethod || definition.kind == ConfigKind::AfterMethod)
    return Injected::Result;
  return isSuiteKind(definition) && !release.injectsIntoSuiteMethods() ? Injected::Nothing : Injected::Context;
}

bool isOptional(const Parameter& parameter) { return findTestng(parameter.annotations, "Optional") != nullptr; }

/// Such as JMockit's `@Mocked`, whose library supplies the argument.
bool hasForeignAnnotation(const Parameter& parameter) {
  return std::ranges::any_of(parameter.annotations, [](const Annotation& annotation) {
    return testngName(annotation).empty() && !isOnlyForCompilers(annotation);
  });
}

/// For a method with an `@Optional`, which TestNG tries to call whatever its arguments are. Without any `@Parameters`
/// name it passes null for those that are not optional.
bool failsUncounted(const Definition& definition, size_t names, std::span<const Parameter* const> toFill) {
  if (names > definition.method->parameters.size()) return true;
  if (!definition.isTest() || toFill.empty() || toFill.back()->type.dimensions > 0) return false;
  const auto takesNull = [](const Parameter* each) {
    return isOptional(*each) || each->type.kind != TypeRef::Kind::Primitive || each->type.dimensions > 0;
  };
  return names == 0 ? !std::ranges::all_of(toFill, takesNull) : names < toFill.size();
}

std::string_view consequenceFor(const Definition& definition) {
  if (definition.role == Definition::Role::Factory) return refusesRun;
  return definition.isTest() ? "TestNG fails this test without calling it, and skips those that depend on it"
                             : "TestNG fails this method without calling it, and skips the tests that it sets up";
}

class CallChecker {
 public:
  explicit CallChecker(Plan& plan) : plan_(plan), reporter_(plan.context.reporter) {}

  void checkClass(const RunningClass& running) {
    reportUninstantiable(plan_, running);
    checkConstructorParameters(running);
    checkFactories(running);
    bool runsTests = false;
    for (const StepIndex test : running.tests()) {
      if (plan_.steps[test].state != Step::State::Runs) continue;
      runsTests = true;
      const ProviderRequest request = providerRequestOf(plan_.definitionOf(test), *running.facts);
      if (request.name)
        checkProvider(request, *running.facts, plan_.definitionOf(test));
      else
        checkArguments(test);
    }
    for (const StepIndex config : running.configs()) {
      const bool needsTests = !spansClasses(plan_.definitionOf(config).kind);
      if (plan_.steps[config].state == Step::State::Runs && (runsTests || !needsTests)) checkArguments(config);
    }
  }

 private:
  using Providers = std::multimap<std::string_view, const Definition*>;

  /// TestNG calls a constructor with `@Parameters` as it would a factory.
  void checkConstructorParameters(const RunningClass& running) {
    const auto& constructors = running.type().constructors;
    if (constructors.size() != 1 || running.tests().empty() || !plan_.xml || plan_.hasFactory ||
        plan_.settings().hasObjectFactory || plan_.context.release.isVersion6() ||
        findTestng(constructors.front().annotations, "Factory"))
      return;
    const MethodDecl& constructor = constructors.front();
    const auto names = valuesOf(findTestng(constructor.annotations, "Parameters"), "value");
    if (names.size() != constructor.parameters.size()) return;
    for (size_t i = 0; i < names.size(); ++i)
      if (names[i].kind == Value::Kind::String && !isOptional(constructor.parameters[i]))
        checkParameter(running.firstTest, entryOf(names[i], running.type()), {&running.type(), nullptr}, refusesRun);
  }

  void checkFactories(const RunningClass& running) {
    const auto check = [&](const MethodDecl& method) {
      Definition factory;
      factory.method = &method;
      factory.annotation = findTestng(method.annotations, "Factory");
      factory.role = Definition::Role::Factory;
      if (textOf(factory.annotation, "dataProvider").empty() || valueOf(factory.annotation, "enabled")) return;
      const Value* source = valueOf(factory.annotation, "dataProviderClass");
      if (!source && running.facts->classTest.providerClass) return;
      checkProvider(
          {valueOf(factory.annotation, "dataProvider"), method.owner, source ? source->declaration : &running.type()},
          *running.facts, factory);
    };
    // A module's class may only be the base of those that run, and they may have the provider.
    if (plan_.buildPicksClasses()) return;
    std::ranges::for_each(running.type().constructors, check);
    for (const Definition* member : running.facts->members)
      if (member->role == Definition::Role::Factory) check(*member->method);
  }

  const Providers& providersIn(const ClassFacts& facts) {
    const auto [known, isNew] = providers_.try_emplace(&facts);
    if (isNew)
      for (const Definition* provider : providersOf(facts)) known->second.emplace(providerNameOf(*provider), provider);
    return known->second;
  }

  void checkProvider(const ProviderRequest& request, const ClassFacts& running, const Definition& user) {
    if (!request.source || request.name->kind != Value::Kind::String) return;
    const ClassFacts& source = plan_.catalog.factsOf(*request.source);
    const Providers& providers = providersIn(source);
    const Entry name = entryOf(*request.name, *request.holder);
    const size_t count = providers.count(name.text);
    // Where part of the class is unknown, the provider is most likely there.
    if (count == 1 || (count == 0 && (source.gap || running.gap || providers.contains("")))) return;
    // The oldest releases also find a provider that has a name by that of its method.
    if (count == 0 && !plan_.context.release.isCompared() &&
        !plan_.catalog.methodsNamed(*request.source, name.text).empty())
      return;
    std::string doubt = user.hasUnknownSwitch ? "the test may be disabled" : plan_.hiddenChanges;
    if (count == 0 && !source.unknownInterface.empty())
      doubt = fmt::format("it may be a default method of {}, which is not in the sources", source.unknownInterface);
    Diagnostic* diagnostic = reporter_.openFault(count == 0 ? "missing-data-provider" : "duplicate-data-provider",
                                                 doubt, name.location, {running.type, user.method});
    if (!diagnostic) return;
    diagnostic->message = fmt::format(
        "{} named \"{}\"", count == 0 ? "there is no data provider" : "several data providers are", name.text);
    std::vector<std::string_view> names;
    for (const auto& [each, provider] : providers) {
      if (!reporter_.canSuggest() && count == 0) break;
      names.push_back(each);
      if (each == name.text)
        addNote(*diagnostic, fmt::format("{} is one of them", provider->name()), locationOf(*provider->method));
      if (count == 0 && provider->name() == name.text) offerName(*diagnostic, each, name.isLiteral);
    }
    if (count == 0 && diagnostic->replacement.empty())
      offerName(*diagnostic, reporter_.suggest(name.text, names), name.isLiteral);
    addNote(*diagnostic, fmt::format("TestNG looks in {} and its superclasses", withoutPackage(request.source->name)));
    addNote(*diagnostic, std::string(consequenceFor(user)));
  }

  void checkArguments(StepIndex step) {
    const Definition& definition = plan_.definitionOf(step);
    const MethodDecl& method = *definition.method;
    if (method.parameters.empty() || std::ranges::any_of(method.parameters, hasForeignAnnotation)) return;
    const auto names = valuesOf(findTestng(method.annotations, "Parameters"), "value");
    const Release& release = plan_.context.release;
    std::vector<const Parameter*> toFill;
    const Parameter* refused = nullptr;
    for (const Parameter& parameter : method.parameters) {
      const Injected injected = injectionOf(parameter.type);
      if (injected == Injected::Never)
        toFill.push_back(&parameter);
      else if (release.restrictsInjection() && ((injected > mostInjected(definition, release) && names.empty()) ||
                                                (definition.isTest() && injected != Injected::Result &&
                                                 findTestng(parameter.annotations, "NoInjection"))))
        refused = &parameter;
    }
    const bool isCounted = release.countsOptionalArguments() || std::ranges::none_of(method.parameters, isOptional);
    if (isCounted ? names.size() != toFill.size() || refused
                  : release.restrictsInjection() && failsUncounted(definition, names.size(), toFill)) {
      reportMismatch(step, names.size(), toFill.size(), refused);
      return;
    }
    for (size_t i = 0; i < names.size() && i < toFill.size(); ++i)
      if (names[i].kind == Value::Kind::String && !isOptional(*toFill[i]))
        checkParameter(step, entryOf(names[i], *method.owner), plan_.culprit(step), consequenceFor(definition));
  }

  void reportMismatch(StepIndex step, size_t names, size_t arguments, const Parameter* refused) {
    const Definition& definition = plan_.definitionOf(step);
    // A base from a library may name a data provider for the whole class, or fill the arguments in through a hook.
    if (plan_.classOf(step).facts->gap) return;
    const std::string_view doubt =
        definition.hasUnknownSwitch ? "the method may be disabled" : std::string_view(plan_.hiddenChanges);
    Diagnostic* diagnostic =
        reporter_.openFault("parameter-mismatch", doubt, locationOf(*definition.method), plan_.culprit(step));
    if (!diagnostic) return;
    if (names == arguments)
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
    if (!definition.annotation)
      addNote(*diagnostic,
              "the class-level @Test makes a test of every public void method; if this is a helper, make it protected");
    addNote(*diagnostic, std::string(consequenceFor(definition)));
  }

  /// Calls `visit` with each list of parameters that can reach the step.
  void visitParameters(StepIndex step, const auto& visit) const {
    const Definition& definition = plan_.definitionOf(step);
    for (const SuiteFile* file = plan_.xml->file; file; file = file->parent) visit(file->parameters);
    if (isSuiteKind(definition)) return;
    visit(plan_.xml->parameters);
    const bool runsForAnyClass = !definition.isTest() && isGroupKind(definition.kind);
    const RunningClass& running = plan_.classOf(step);
    for (const XmlClass& listed : plan_.xml->classes) {
      if (!runsForAnyClass && &listed != running.xml && listed.name.text != running.type().name) continue;
      visit(listed.parameters);
      for (size_t i = 0; i < listed.includeParameters.size(); ++i)
        if (!definition.isTest() || listed.methods.includes[i].text == definition.name())
          visit(listed.includeParameters[i]);
    }
  }

  void checkParameter(StepIndex step, const Entry& name, Culprit culprit, std::string_view consequence) {
    const Module& module = plan_.context.module;
    if (plan_.context.hasSuites) return;
    const auto isSetByBuild = [&](const std::string& property) { return property == name.text || property == "*"; };
    if (std::ranges::any_of(module.systemProperties, isSetByBuild)) return;
    std::vector<std::string_view> given;
    bool mayBeGiven = false;
    if (plan_.xml) {
      visitParameters(step, [&](const std::vector<XmlParameter>& parameters) {
        for (const XmlParameter& parameter : parameters) {
          given.push_back(parameter.name.text);
          mayBeGiven = mayBeGiven || !parameter.name.isKnown || parameter.name.text == name.text;
        }
      });
    }
    if (mayBeGiven) return;
    const std::string doubt = plan_.xml ? plan_.hiddenChanges : "a suite file or a system property may supply it";
    Diagnostic* diagnostic = reporter_.openFault("missing-parameter", doubt, name.location, culprit);
    if (!diagnostic) return;
    diagnostic->message = fmt::format("parameter \"{}\" has no value and no @Optional", name.text);
    offerName(*diagnostic, reporter_.suggest(name.text, given), name.isLiteral);
    if (plan_.xml)
      addNote(*diagnostic, fmt::format("the <test> \"{}\" does not set it", plan_.xml->name.text),
              plan_.xml->name.location);
    addNote(*diagnostic, std::string(consequence));
  }

  Plan& plan_;
  Reporter& reporter_;
  std::map<const ClassFacts*, Providers> providers_;
};

}  // namespace

void reportCallFaults(Plan& plan) {
  CallChecker checker(plan);
  for (const RunningClass& running : plan.classes) checker.checkClass(running);
}

}  // namespace afv::testng
