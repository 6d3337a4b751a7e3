// Works out what each mention means, so that an editor can go from a use to its declaration and back.

#include "frameworks/testng/names/name_index.hpp"

#include <algorithm>
#include <iterator>

#include "frameworks/reflection/hierarchy.hpp"
#include "frameworks/testng/classes/providers.hpp"
#include "support/containers.hpp"
#include "support/paths.hpp"

namespace afv::testng {
namespace {

/// Uses and declarations can meet only within one of these.
NameKind familyOf(NameKind kind) {
  return kind == NameKind::Listener || kind == NameKind::Package ? NameKind::Class : kind;
}

bool isInListedPackage(const ClassDecl& type, std::string_view package) {
  if (!package.ends_with(".*")) return type.package == package;
  return type.name.starts_with(package.substr(0, package.size() - 1));
}

/// The file that a `<suite-file>` of `parent` loaded; empty if it loaded none.
std::string_view includedFile(const Suite& suite, std::string_view parent, std::string_view written) {
  std::string relative(written);
  std::ranges::replace(relative, '\\', '/');
  const std::vector<std::string_view> files = filesOf(suite);
  for (std::string_view folder = folderOf(parent);; folder = folderOf(folder)) {
    if (const auto file = std::ranges::find(files, joinPath(folder, relative)); file != files.end()) return *file;
    if (folder == folderOf(folder)) return {};
  }
}

}  // namespace

NameIndex::NameIndex(const Analysis& analysis, std::span<const Suite* const> suites)
    : analysis_(analysis),
      mentions_(mentionsIn(*analysis.declarations, suites)),
      inJars_(mentionsInJars(*analysis.declarations)),
      catalog_(*analysis.declarations, false) {
  std::erase_if(inJars_, [](const Mention& it) { return !it.declares || (it.kind == NameKind::Provider && it.value); });
  for (const std::vector<Mention>* all : {&mentions_, &inJars_})
    for (const Mention& mention : *all)
      if (mention.kind == NameKind::Group && mention.declares) groups_.insert(mention.text);
  for (const Scope& scope : analysis.scopes)
    for (const Edge& edge : scope.edges)
      if (const MethodDecl* method = scope.nodes[edge.from].method)
        prerequisitesByOrigin_[{edge.origin.file, edge.origin.span}].insert(method);
}

bool NameIndex::Reach::holds(const Mention& mention) const {
  return classes.empty() || (mention.suite ? suiteFiles.contains(mention.name.file) : classes.contains(mention.type));
}

NameIndex::Reach NameIndex::reachOf(const Mention& mention) const {
  const std::vector<std::string_view> ownFiles =
      mention.suite ? filesOf(*mention.suite) : std::vector<std::string_view>();
  Reach reach;
  for (const Scope& scope : analysis_.scopes) {
    HashSet<const ClassDecl*> classes;
    for (const TestNode& node : scope.nodes)
      if (!classes.contains(node.runningClass))
        for (const ClassDecl* type : reflection::withSupertypes(*node.runningClass)) classes.insert(type);
    if (mention.suite ? std::ranges::count(ownFiles, scope.suiteFile) == 0 : !classes.contains(mention.type)) continue;
    reach.classes.insert(classes.begin(), classes.end());
    reach.suiteFiles.insert(scope.suiteFile);
  }
  reach.suiteFiles.insert(ownFiles.begin(), ownFiles.end());
  return reach;
}

std::vector<NameIndex::MentionTarget> NameIndex::methodsMeantBy(const Mention& mention) {
  std::vector<MentionTarget> meanings;
  if (!mention.type) return meanings;
  // The nearest of this name counts even where subclasses override it, or none runs it.
  if (const auto named = catalog_.methodsNamed(*mention.type, mention.text); !named.empty())
    meanings.emplace_back(named.front(), "");
  if (mention.value) {
    for (const MethodDecl* method : prerequisitesByOrigin_[{mention.name.file, mention.value->span}])
      meanings.emplace_back(method, "");
  } else if (!isPlainName(mention.text)) {
    for (const Definition* test : catalog_.factsOf(*mention.type).tests)
      if (patterns_.get(mention.text).matches(test->name())) meanings.emplace_back(test->method, "");
  }
  return meanings;
}

std::vector<NameIndex::MentionTarget> NameIndex::groupsMeantBy(const Mention& mention) {
  if (groups_.contains(mention.text) || isPlainName(mention.text)) return {{nullptr, mention.text}};
  std::vector<MentionTarget> meanings;
  Pattern& pattern = patterns_.get(mention.text, mention.suite ? Dollar::Literal : Dollar::Anchor);
  for (const std::string_view group : groups_)
    if (pattern.matches(group)) meanings.emplace_back(nullptr, group);
  return meanings;
}

std::vector<const Definition*> NameIndex::providersFor(const Mention& mention) {
  if (!providerSources_) {
    providerSources_.emplace();
    for (const auto& type : analysis_.declarations->classes) {
      const ClassFacts& facts = catalog_.factsOf(*type);
      for (const Definition* test : facts.tests)
        if (const ProviderRequest request = providerRequestOf(*test, facts); request.name)
          (*providerSources_)[request.name].insert(request.source);
    }
  }
  std::set<const ClassDecl*> sources = (*providerSources_)[mention.value];
  if (sources.empty()) {
    // A factory, or a name that is still empty.
    const Value* named = valueOf(mention.annotation, "dataProviderClass");
    if (!named) named = catalog_.factsOf(*mention.type).classTest.providerClass;
    sources = {named ? named->declaration : mention.type};
  }
  std::vector<const Definition*> providers;
  for (const ClassDecl* source : sources)
    if (source) std::ranges::copy(providersOf(catalog_.factsOf(*source)), std::back_inserter(providers));
  return providers;
}

std::vector<NameIndex::MentionTarget> NameIndex::meaningsOf(const Mention& mention) {
  const Declarations& declarations = *analysis_.declarations;
  std::vector<MentionTarget> meanings;
  switch (mention.kind) {
    case NameKind::Method:
      return mention.declares ? std::vector<MentionTarget>{{mention.method, ""}} : methodsMeantBy(mention);
    case NameKind::Provider:
      if (mention.declares) return {{mention.method, ""}};
      for (const Definition* provider : providersFor(mention))
        if (providerNameOf(*provider) == mention.text) meanings.emplace_back(provider->method, "");
      break;
    case NameKind::Group:
      return groupsMeantBy(mention);
    case NameKind::Class:
    case NameKind::Listener:
      if (const ClassDecl* type =
              mention.declares ? mention.type : reflection::findClass(declarations, mention.text, mention.name.file))
        meanings.emplace_back(type, "");
      break;
    case NameKind::Package:
      for (const auto& type : declarations.classes)
        if (!type->isAbstract && isInListedPackage(*type, mention.text) && !catalog_.factsOf(*type).tests.empty())
          meanings.emplace_back(type.get(), "");
      break;
    case NameKind::SuiteFile:
      if (mention.declares) return {{nullptr, mention.text}};
      if (const std::string_view file = includedFile(*mention.suite, mention.name.file, mention.text); !file.empty())
        meanings.emplace_back(nullptr, file);
      break;
  }
  return meanings;
}

std::vector<const Mention*> NameIndex::relatedAmong(std::span<const Mention> others, const Mention& mention) {
  const std::vector<MentionTarget> own = meaningsOf(mention);
  const std::set<MentionTarget> wanted(own.begin(), own.end());
  const Reach reach = mention.kind == NameKind::Group ? reachOf(mention) : Reach();
  std::vector<const Mention*> found;
  for (const Mention& other : others) {
    if (familyOf(other.kind) != familyOf(mention.kind) || !reach.holds(other)) continue;
    if (std::ranges::any_of(meaningsOf(other), [&](const MentionTarget& meaning) { return wanted.contains(meaning); }))
      found.push_back(&other);
  }
  return found;
}

std::vector<const Mention*> NameIndex::relatedInJars(const Mention& mention) { return relatedAmong(inJars_, mention); }

std::vector<const Mention*> NameIndex::related(const Mention& mention) {
  std::vector<const Mention*> found = relatedAmong(mentions_, mention);
  // A file that two suites include is mentioned for each.
  const auto placeOf = [](const Mention* it) { return std::pair(it->name.file, it->name.span); };
  sortWithoutRepeats(found, placeOf);
  return found;
}

}  // namespace afv::testng
