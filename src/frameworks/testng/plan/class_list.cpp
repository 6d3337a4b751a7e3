#include <fmt/format.h>

#include <algorithm>

#include "frameworks/reflection/hierarchy.hpp"
#include "frameworks/testng/classes/library.hpp"
#include "frameworks/testng/plan/stages.hpp"
#include "support/paths.hpp"
#include "support/text.hpp"

namespace afv::testng {
namespace {

bool isTestngClass(const ClassFacts& facts) {
  const auto isFactory = [](const MethodDecl& constructor) {
    return findTestng(constructor.annotations, "Factory") != nullptr;
  };
  const auto runs = [](const Definition* member) { return member->role != Definition::Role::Provider; };
  return !facts.tests.empty() || !facts.valueTests.empty() || std::ranges::any_of(facts.members, runs) ||
         std::ranges::any_of(facts.type->constructors, isFactory);
}

/// Adds classes as TestNG registers them: each brings its public nested classes, which may be listed later as well.
class ClassList {
 public:
  explicit ClassList(Plan& plan) : plan_(plan) {}

  void list(const ClassDecl& type, const XmlClass* xml) {
    const uint32_t position = plan_.positions++;
    const auto known = indexOf_.find(&type);
    if (known == indexOf_.end()) {
      add(type, xml, position, true);
      return;
    }
    if (known->second == noIndex) return;
    RunningClass& running = plan_.classes[known->second];
    if (running.isListed && xml)
      plan_.doubt(fmt::format("{} is listed twice, which confuses TestNG's class order.", withoutPackage(type.name)));
    if (running.isListed && !xml) return;
    running = {running.facts, xml, position, true};
  }

 private:
  static constexpr uint32_t noIndex = UINT32_MAX;

  void add(const ClassDecl& type, const XmlClass* xml, uint32_t position, bool isListed) {
    const ClassFacts& facts = plan_.catalog.factsOf(type);
    const bool takesPart = !type.isAbstract && (isTestngClass(facts) || (xml && isListed && facts.gap));
    indexOf_.emplace(&type, takesPart ? static_cast<uint32_t>(plan_.classes.size()) : noIndex);
    if (takesPart) plan_.classes.push_back({&facts, xml, position, isListed});
    if (!plan_.xml) return;
    for (const ClassDecl* level = &type; level; level = level->superclass)
      for (const ClassDecl* nested : level->nested)
        if (nested->visibility == Visibility::Public && !indexOf_.contains(nested)) add(*nested, xml, position, false);
  }

  Plan& plan_;
  HashMap<const ClassDecl*, uint32_t> indexOf_;
};

/// The real class that a name most likely means: a misspelling, a dot for a `$`, or a class that has moved.
std::string_view likelyClass(Context& context, std::string_view name, bool& isMisspelt) {
  isMisspelt = trim(name) != name;
  if (isMisspelt) return trim(name);
  if (!context.reporter.canSuggest()) return {};
  const std::string_view nearest = context.reporter.suggest(name, context.inventory.classNames());
  const auto sameButForDollars = [](char written, char real) { return written == real || real == '$'; };
  isMisspelt = !nearest.empty() && (withoutPackage(nearest) == withoutPackage(name) ||
                                    std::ranges::equal(name, nearest, sameButForDollars));
  if (isMisspelt) return nearest;
  const std::string_view moved = context.inventory.classNamed(withoutPackage(name));
  return moved.empty() ? nearest : moved;
}

void reportMissingClass(Plan& plan, const Entry& name) {
  bool isMisspelt = false;
  const std::string_view likely = likelyClass(plan.context, name.text, isMisspelt);
  const std::string doubt = isMisspelt ? "" : whyClassMayExist(plan.context, name.text);
  if (!doubt.empty()) plan.hiddenTests = fmt::format("{} is not in the sources", name.text);
  if (Diagnostic* diagnostic = plan.refuse("missing-class", doubt, name.location)) {
    diagnostic->message = fmt::format("class \"{}\" is not in the sources", name.text);
    offerName(*diagnostic, likely, name.isLiteral);
    addNote(*diagnostic,
            doubt.empty() ? std::string(refusesRun) : "if no library has it either, TestNG refuses the whole run");
  }
}

void checkDisabledClasses(Plan& plan) {
  const SuiteFile& file = *plan.xml->file;
  const std::string hiddenTests = plan.hiddenTests;
  for (const Entry& name : file.disabledClasses)
    if (name.isKnown && !name.text.empty() &&
        !reflection::findClass(plan.context.inventory.declarations(), name.text, file.path))
      reportMissingClass(plan, name);
  plan.hiddenTests = hiddenTests;  // Their tests are not this plan's.
}

bool passesFilter(Plan& plan, const XmlFilter& filter, std::string_view package) {
  const auto matches = [&](const Entry& entry) {
    Pattern& pattern = plan.context.patterns.get(entry.text, Dollar::Anchor);
    if (!entry.isKnown) return false;
    const bool isMatch = pattern.matches(package);
    return !reportBadPattern(plan, pattern, entry) && isMatch;
  };
  return (filter.includes.empty() || std::ranges::any_of(filter.includes, matches)) &&
         std::ranges::none_of(filter.excludes, matches);
}

/// The classes of a `<package>`. Where the suite's own module has some, other modules are taken to be off its class
/// path.
std::vector<const ClassDecl*> classesIn(Plan& plan, const XmlPackage& package) {
  const Declarations& declarations = plan.context.inventory.declarations();
  std::string_view name = package.name.text;
  const bool isRecursive = name.ends_with(".*");
  if (isRecursive) name.remove_suffix(2);
  const std::string prefix = name.empty() ? "" : std::string(name) + '.';
  std::vector<const ClassDecl*> found;
  auto each = std::ranges::lower_bound(declarations.classes, prefix, {}, &ClassDecl::name);
  for (; each != declarations.classes.end() && (*each)->name.starts_with(prefix); ++each) {
    const ClassDecl& type = **each;
    if ((isRecursive || type.package == name) && passesFilter(plan, package.filter, type.package) &&
        reflection::findClass(declarations, type.name, plan.xml->file->path) == &type)
      found.push_back(&type);
  }
  const auto isElsewhere = [&](const ClassDecl* type) { return !isWithin(type->file, plan.context.module.path); };
  if (!std::ranges::all_of(found, isElsewhere)) std::erase_if(found, isElsewhere);
  return found;
}

}  // namespace

std::string whyClassMayExist(const Context& context, std::string_view name) {
  const std::string_view package = packageOf(name);
  if (package.empty() && context.module.tool == BuildTool::None) return {};
  const auto known = context.inventory.declarations().packages.find(package);
  if (known == context.inventory.declarations().packages.end()) return fmt::format("{} may come from a library", name);
  if (known->second.mayHoldMore) return "its package has sources that could not be read as Java";
  return {};
}

void listModuleClasses(Plan& plan, std::span<const ClassDecl* const> classes) {
  ClassList list(plan);
  for (const ClassDecl* type : classes)
    if (!type->isAbstract && isTestngClass(plan.catalog.factsOf(*type))) list.list(*type, nullptr);
}

void listSuiteClasses(Plan& plan) {
  const XmlTest& test = *plan.xml;
  ClassList list(plan);
  for (const XmlClass& listed : test.classes) {
    if (!listed.name.isKnown || listed.name.text.empty()) continue;
    if (const ClassDecl* type =
            reflection::findClass(plan.context.inventory.declarations(), listed.name.text, test.file->path))
      list.list(*type, &listed);
    else
      reportMissingClass(plan, listed.name);
  }
  if (&test == &test.file->tests.front()) checkDisabledClasses(plan);
  const size_t listedByName = plan.classes.size();
  for (const auto* packages : {&test.file->packages, &test.packages}) {
    for (const XmlPackage& package : *packages) {
      const auto types = classesIn(plan, package);
      for (const ClassDecl* type : types) list.list(*type, nullptr);
      if (types.empty()) plan.hiddenTests = fmt::format("package {} has no tests in the sources", package.name.text);
    }
  }
  if (plan.classes.size() > std::max<size_t>(listedByName, 1))
    plan.doubt("The classes of a <package> run in the order in which the file system lists them.");
}

}  // namespace afv::testng
