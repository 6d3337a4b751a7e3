// Lists the names that an editor can offer in place of a mention.

#include <fmt/core.h>

#include <algorithm>
#include <iterator>
#include <tuple>

#include "frameworks/reflection/hierarchy.hpp"
#include "frameworks/testng/classes/library.hpp"
#include "frameworks/testng/classes/providers.hpp"
#include "frameworks/testng/names/name_index.hpp"
#include "support/paths.hpp"
#include "support/text.hpp"

namespace afv::testng {
namespace {

std::string ownerAndDescription(const Definition& definition) {
  const std::string_view owner = withoutPackage(definition.owner().name);
  return definition.description.empty() ? std::string(owner) : fmt::format("{}: {}", owner, definition.description);
}

std::string_view kindOfStepAt(const Mention& mention) {
  return mention.annotation ? testngName(*mention.annotation) : "Test";
}

bool isListenerClass(const ClassDecl& type) {
  return std::ranges::any_of(reflection::withSupertypes(type), [](const ClassDecl* level) {
    return isTestngType(level->unknownSuperclass) || std::ranges::any_of(level->unknownInterfaces, isTestngType);
  });
}

/// Leaves out what the list that holds the mention already has.
void dropListed(std::vector<Suggestion>& suggestions, const Mention& mention) {
  if (!mention.annotation) return;
  for (const Attribute& attribute : mention.annotation->attributes) {
    if (std::ranges::none_of(attribute.values, [&](const Value& value) { return &value == mention.value; })) continue;
    HashSet<std::string_view> listed;
    for (const Value& value : attribute.values)
      if (&value != mention.value) listed.insert(value.text);
    std::erase_if(suggestions, [&](const Suggestion& suggestion) { return listed.contains(suggestion.text); });
  }
}

}  // namespace

std::vector<const Definition*> NameIndex::peersOf(const Mention& mention, const ClassFacts& facts) {
  const std::string_view kind = kindOfStepAt(mention);
  std::vector<const Definition*> peers;
  for (const Definition* other : kind == "Test" ? facts.tests : facts.members)
    if (other->method != mention.method && (other->isTest() || testngName(*other->annotation) == kind))
      peers.push_back(other);
  return peers;
}

std::vector<Suggestion> NameIndex::methodSuggestions(const Mention& mention) {
  std::vector<Suggestion> suggestions;
  if (!mention.type) return suggestions;
  for (const Definition* other : peersOf(mention, catalog_.factsOf(*mention.type)))
    suggestions.push_back({std::string(other->name()), ownerAndDescription(*other)});

  if (mention.suite || kindOfStepAt(mention) != "Test" || !contains(mention.text, ".")) return suggestions;
  for (const ClassDecl* type : reachOf(mention).classes)
    if (!reflection::inheritsFrom(*mention.type, *type))
      for (const Definition* test : catalog_.factsOf(*type).tests)
        if (&test->owner() == type)
          suggestions.push_back({fmt::format("{}.{}", type->name, test->name()), std::string(test->description), true});
  return suggestions;
}

std::vector<Suggestion> NameIndex::groupSuggestions(const Mention& mention) {
  const Reach reach = reachOf(mention);
  std::map<std::string_view, bool> isNearByName;
  for (const Mention& other : mentions_) {
    // A `<define>` is a name only within its suite.
    const bool isVisible = !other.suite || other.name.file == mention.name.file;
    if (other.kind == NameKind::Group && other.declares && &other != &mention && other.isKnown && isVisible)
      isNearByName[other.text] |= reach.holds(other);
  }
  std::vector<Suggestion> suggestions;
  for (const auto& [name, isNear] : isNearByName)
    if (isNear || mention.declares || mention.suite) suggestions.push_back({std::string(name), "group", !isNear});
  return suggestions;
}

std::vector<Suggestion> NameIndex::classSuggestions(const Mention& mention) {
  const auto module = std::ranges::find(analysis_.scopes, mention.name.file, &Scope::suiteFile);
  std::vector<Suggestion> suggestions;
  for (const auto& type : analysis_.declarations->classes) {
    if (type->isAbstract) continue;
    const ClassFacts& facts = catalog_.factsOf(*type);
    const bool isFar = module != analysis_.scopes.end() && !isWithin(type->file, module->module);
    const auto runs = [](const Definition* member) { return member->role != Definition::Role::Provider; };
    if (mention.kind == NameKind::Listener) {
      if (isListenerClass(*type)) suggestions.push_back({type->name, "listener", isFar});
    } else if (!facts.tests.empty() || std::ranges::any_of(facts.members, runs)) {
      const bool isPackage = mention.kind == NameKind::Package;
      suggestions.push_back(
          {isPackage ? type->package : type->name, isPackage ? "package" : counted(facts.tests.size(), "test"), isFar});
    }
  }
  return suggestions;
}

std::vector<Suggestion> NameIndex::suggestionsFor(const Mention& mention) {
  std::vector<Suggestion> suggestions;
  if (mention.kind == NameKind::Method) {
    suggestions = methodSuggestions(mention);
  } else if (mention.kind == NameKind::Group) {
    suggestions = groupSuggestions(mention);
  } else if (mention.kind == NameKind::Provider) {
    if (mention.declares) return suggestions;
    for (const Definition* provider : providersFor(mention))
      suggestions.push_back({std::string(providerNameOf(*provider)), ownerAndDescription(*provider)});
  } else if (mention.kind == NameKind::SuiteFile) {
    for (const Mention& other : mentions_)
      if (other.kind == NameKind::SuiteFile && other.declares && other.text != mention.name.file)
        suggestions.push_back(
            {relativePath(toNativePath(other.text), toNativePath(folderOf(mention.name.file))), "suite file"});
  } else {
    suggestions = classSuggestions(mention);
  }
  dropListed(suggestions, mention);
  std::erase_if(suggestions, [](const Suggestion& suggestion) { return suggestion.text.empty(); });
  std::ranges::sort(suggestions, {}, [](const Suggestion& it) { return std::tie(it.text, it.isFar, it.detail); });
  suggestions.erase(std::ranges::unique(suggestions, {}, &Suggestion::text).begin(), suggestions.end());
  return suggestions;
}

}  // namespace afv::testng
