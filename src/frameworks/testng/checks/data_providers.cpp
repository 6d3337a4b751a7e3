// Checks that each test and factory finds exactly one data provider, as TestNG's `Parameters.findDataProvider` must.

#include <fmt/format.h>

#include <algorithm>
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

  void checkProvider(const ProviderRequest& request, const ClassFacts& running, const Definition& user) {
    if (!request.source || request.name->kind != Value::Kind::String) return;
    const ClassFacts& source = context_.catalog().factsOf(*request.source);
    const Providers& providers = providersIn(source);
    const Entry name = entryOf(*request.name, *request.holder);
    const size_t count = providers.count(name.text);
    // Where part of the class is unknown, the provider is most likely there.
    if (count == 1 || (count == 0 && (source.partlyKnown || running.partlyKnown || providers.contains("")))) return;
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
