// Checks that each test and factory finds exactly one data provider, as TestNG's `Parameters.findDataProvider` must.

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "frameworks/testng/checks/checks.hpp"
#include "frameworks/testng/checks/consequence.hpp"
#include "frameworks/testng/classes/library.hpp"
#include "frameworks/testng/classes/providers.hpp"

namespace afv::testng {
namespace {

/// The JDK's types that people return from a provider, and that are neither arrays nor iterators.
constexpr auto typesWithoutRows = std::to_array<std::string_view>(
    {"String", "List", "ArrayList", "LinkedList", "Collection", "Set", "HashSet", "Map", "HashMap", "Iterable"});

constexpr auto typesGivenToProviders = std::to_array<std::string_view>(
    {"Method", "Constructor", "ConstructorOrMethod", "ITestNGMethod", "ITestContext", "Class"});

/// What keeps TestNG from taking rows from the provider, as the end of a sentence; empty if nothing does.
std::string obstacleOfProvider(const MethodDecl& provider, const Release& release) {
  const auto written = [](const TypeRef& type) {
    return fmt::format("{}{}", withoutPackage(type.name), type.dimensions > 0 ? "[]" : "");
  };
  const TypeRef& result = provider.returnType;
  const std::string_view name = withoutPackage(result.name);
  const bool isOfJdk =
      result.dimensions == 0 && (result.name.starts_with("java.") || result.kind == TypeRef::Kind::Unresolved);
  if (provider.returnsVoid || (result.kind == TypeRef::Kind::Primitive && result.dimensions < 2) ||
      (isOfJdk && (std::ranges::count(typesWithoutRows, name) > 0 || (name == "Stream" && !release.takesStreams()))))
    return fmt::format("returns {}, but must return Object[][], Object[] or an Iterator",
                       provider.returnsVoid ? "nothing" : written(result));
  for (const Parameter& parameter : provider.parameters)
    if (parameter.annotations.empty() &&
        std::ranges::count(typesGivenToProviders, withoutPackage(parameter.type.name)) == 0)
      return fmt::format("has an argument of type {}, which TestNG cannot supply", written(parameter.type));
  return {};
}

class ProviderChecker {
 public:
  ProviderChecker(const Context& context, const StepTable& table, const Unknowns& unknowns, Reporter& reporter)
      : context_(context), table_(table), unknowns_(unknowns), reporter_(reporter) {}

  void checkClass(const RunningClass& running) {
    checkFactories(running);
    for (const StepNumber test : running.tests()) {
      if (table_.steps[test].state != Step::State::Runs) continue;
      const ProviderRequest request = providerRequestOf(table_.definitionOf(test), *running.facts);
      if (request.name) checkProvider(request, *running.facts, table_.definitionOf(test));
    }
  }

 private:
  using Providers = std::multimap<std::string_view, const Definition*>;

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
    if (context_.settings.buildPicksClasses()) return;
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

  void checkSignature(const Definition& provider, const ClassFacts& running, const Definition& user) {
    const std::string obstacle = obstacleOfProvider(*provider.method, context_.settings.release);
    if (obstacle.empty()) return;
    std::string doubt = user.hasUnknownSwitch ? "the test may be disabled" : unknowns_.hiddenArguments();
    if (withoutPackage(provider.method->returnType.name) == "Iterable")
      doubt = "what it returns may be an Iterator too";
    if (isSuppressed({nullptr, provider.method}, "invalid-data-provider")) return;
    Diagnostic* diagnostic =
        reporter_.openFault("invalid-data-provider", doubt, locationOf(*provider.method), {running.type, user.method});
    if (!diagnostic) return;
    diagnostic->message = fmt::format("the data provider {} {}", provider.name(), obstacle);
    addNote(*diagnostic, fmt::format("{} uses it", user.name()), locationOf(*user.method));
    addConsequence(*diagnostic, consequenceFor(user));
  }

  void checkProvider(const ProviderRequest& request, const ClassFacts& running, const Definition& user) {
    if (!request.source || request.name->kind != Value::Kind::String) return;
    const ClassFacts& source = context_.catalog().factsOf(*request.source);
    const Providers& providers = providersIn(source);
    const Entry name = entryOf(*request.name, *request.holder);
    const size_t count = providers.count(name.text);
    if (count == 1) checkSignature(*providers.find(name.text)->second, running, user);
    // Where part of the class is unknown, the provider is most likely there.
    if (count == 1 || unknowns_.getsProviders ||
        (count == 0 && (source.partlyKnown || running.partlyKnown || providers.contains(""))))
      return;
    // The oldest releases also find a provider that has a name by that of its method.
    if (count == 0 && !context_.settings.release.isCompared() &&
        !context_.catalog().methodsNamed(*request.source, name.text).empty())
      return;
    std::string doubt = user.hasUnknownSwitch ? "the test may be disabled" : unknowns_.hiddenArguments();
    if (count == 0 && !source.unknownInterface.empty())
      doubt = fmt::format("it may be a default method of {}, which is not in the sources", source.unknownInterface);
    Diagnostic* diagnostic = reporter_.openFault(count == 0 ? "missing-data-provider" : "duplicate-data-provider",
                                                 doubt, name.location, {running.type, user.method});
    if (!diagnostic) return;
    describeMiss(*diagnostic, name, source, count);
    addConsequence(*diagnostic, consequenceFor(user));
  }

  /// `count` is the number of providers that have the name.
  void describeMiss(Diagnostic& diagnostic, const Entry& name, const ClassFacts& source, size_t count) {
    const Providers& providers = providersIn(source);
    diagnostic.message = fmt::format(
        "{} named \"{}\"", count == 0 ? "there is no data provider" : "several data providers are", name.text);
    diagnostic.cause = fmt::format("{} in {}", name.text, source.type->name);
    std::vector<std::string_view> names;
    std::string_view lookalike;
    for (const auto& [each, provider] : providers) {
      if (!reporter_.canSuggest() && count == 0) break;
      names.push_back(each);
      if (each == name.text)
        addNote(diagnostic, fmt::format("{} is one of them", provider->name()), locationOf(*provider->method));
      if (count == 0 && provider->name() == name.text) lookalike = each;
    }
    if (count == 0 && lookalike.empty()) lookalike = reporter_.suggest(name.text, names);
    offerName(diagnostic, lookalike, name.isLiteral);
    // With nothing like it in the sources, the interface is the likely place.
    if (count == 0 && !source.unknownInterface.empty() && lookalike.empty()) {
      diagnostic.severity = Severity::Info;
      diagnostic.message = fmt::format("the data provider \"{}\" is not in the sources; it may come from {}", name.text,
                                       source.unknownInterface);
      diagnostic.cause = source.unknownInterface;
    }
    addNote(diagnostic, fmt::format("TestNG looks in {} and its superclasses", withoutPackage(source.type->name)));
  }

  const Context& context_;
  const StepTable& table_;
  const Unknowns& unknowns_;
  Reporter& reporter_;
  std::map<const ClassFacts*, Providers> providers_;
};

}  // namespace

void reportProviderFaults(const Context& context, const StepTable& table, const Unknowns& unknowns,
                          Reporter& reporter) {
  ProviderChecker checker(context, table, unknowns, reporter);
  for (const RunningClass& running : table.classes) checker.checkClass(running);
}

}  // namespace afv::testng
