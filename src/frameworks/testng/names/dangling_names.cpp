// Finds the strings that still hold the former name of a method, and the methods that they may have meant.

#include <algorithm>
#include <array>
#include <map>

#include "frameworks/reflection/hierarchy.hpp"
#include "frameworks/testng/classes/providers.hpp"
#include "frameworks/testng/names/name_index.hpp"

namespace afv::testng {
namespace {

/// Adds all methods that depend on one of them, directly or not.
void addDependents(std::set<const MethodDecl*>& methods, const Analysis& analysis) {
  std::multimap<const MethodDecl*, const MethodDecl*> dependents;
  for (const Scope& scope : analysis.scopes)
    for (const Edge& edge : scope.edges)
      if (const MethodDecl* needed = scope.nodes[edge.from].method)
        dependents.emplace(needed, scope.nodes[edge.to].method);
  for (std::vector<const MethodDecl*> waiting(methods.begin(), methods.end()); !waiting.empty();) {
    const auto [first, last] = dependents.equal_range(waiting.back());
    waiting.pop_back();
    for (auto dependent = first; dependent != last; ++dependent)
      if (methods.insert(dependent->second).second) waiting.push_back(dependent->second);
  }
}

}  // namespace

bool tellsOfDanglingName(std::string_view code) {
  constexpr auto codes =
      std::to_array<std::string_view>({"missing-method", "stale-dependency", "hidden-missing-dependency",
                                       "unmatched-include", "unmatched-exclude", "missing-data-provider"});
  return std::ranges::count(codes, code) > 0;
}

const ClassDecl* NameIndex::classNamedBy(const Mention& mention) const {
  const std::string_view qualifier = packageOf(mention.text);
  if (qualifier.empty()) return mention.type;
  return mention.suite ? nullptr : reflection::findClass(*analysis_.declarations, qualifier, mention.name.file);
}

bool NameIndex::isDangling(const Mention& mention) {
  if (mention.declares || !mention.isKnown || mention.text.empty() || !isPlainName(mention.text)) return false;
  if (mention.kind == NameKind::Provider) return meaningsOf(mention).empty();
  const ClassDecl* type = mention.kind == NameKind::Method ? classNamedBy(mention) : nullptr;
  if (!type || !catalog_.methodsNamed(*type, withoutPackage(mention.text)).empty()) return false;
  // TestNG falls back on a method of that name in any other class, which was not meant unless that is a subclass.
  const auto isInSubclass = [&](const MethodDecl* found) { return reflection::inheritsFrom(*found->owner, *type); };
  return !mention.value ||
         std::ranges::none_of(prerequisitesByOrigin_[{mention.name.file, mention.value->span}], isInSubclass);
}

bool NameIndex::wouldMean(const Mention& mention, const MethodDecl& method) {
  if (mention.kind == NameKind::Provider) {
    return std::ranges::any_of(providersFor(mention), [&](const Definition* provider) {
      return provider->method == &method && providerNameOf(*provider) == method.name;
    });
  }
  const ClassDecl& named = *classNamedBy(mention);
  // A base class may depend on a method that only its subclasses have.
  if (mention.value && packageOf(mention.text).empty() && reflection::inheritsFrom(*method.owner, named)) return true;
  // A method is renamed together with those that it overrides, and their other overrides.
  return std::ranges::any_of(reflection::withSupertypes(*method.owner), [&](const ClassDecl* base) {
    return reflection::inheritsFrom(named, *base) &&
           std::ranges::count(base->methods, method.name, &MethodDecl::name) > 0;
  });
}

std::vector<const Mention*> NameIndex::usesLeftBehind(std::string_view formerName, const MethodDecl& renamed) {
  std::vector<const Mention*> uses;
  for (const Mention& mention : mentions_)
    if (withoutPackage(mention.text) == formerName && isDangling(mention) && wouldMean(mention, renamed))
      uses.push_back(&mention);
  return uses;
}

std::vector<const MethodDecl*> NameIndex::methodsInPlaceOf(const Mention& mention) {
  std::vector<const MethodDecl*> methods;
  if (mention.kind == NameKind::Provider) {
    for (const Definition* provider : providersFor(mention))
      if (providerNameOf(*provider) == provider->name()) methods.push_back(provider->method);
    return methods;
  }
  const ClassFacts& facts = catalog_.factsOf(*classNamedBy(mention));
  // The name may well be in the part that is not known, or be meant for another class.
  if (facts.partlyKnown || !meaningsOf(mention).empty()) return methods;
  std::set<const MethodDecl*> dependents;
  for (const Mention& other : mentions_)
    if (other.method && other.text == mention.text && isDangling(other)) dependents.insert(other.method);
  addDependents(dependents, analysis_);
  for (const Definition* other : peersOf(mention, facts))
    if (!dependents.contains(other->method)) methods.push_back(other->method);
  return methods;
}

}  // namespace afv::testng
