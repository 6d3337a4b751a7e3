// Lists the classes of a run, as TestNG's `ClassInfoMap` and `TestNGClassFinder` do, and reports those that are
// missing.

#include <fmt/format.h>

#include <algorithm>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "diagnostics/reporter.hpp"
#include "frameworks/reflection/hierarchy.hpp"
#include "frameworks/testng/classes/library.hpp"
#include "frameworks/testng/discovery/discovery.hpp"
#include "frameworks/testng/discovery/missing_names.hpp"
#include "frameworks/testng/plan/bad_pattern.hpp"
#include "frameworks/testng/suite/suite.hpp"
#include "support/java_pattern.hpp"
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
  ClassList(const Context& context, StepTable& table, Assessment& assessment)
      : context_(context), table_(table), assessment_(assessment) {}

  void list(const ClassDecl& type, const XmlClass* xml) {
    const uint32_t position = table_.positions++;
    const auto known = indexOf_.find(&type);
    if (known == indexOf_.end()) {
      add(type, xml, position, true);
      return;
    }
    if (known->second == noIndex) return;
    RunningClass& running = table_.classes[known->second];
    if (running.isListed && xml)
      assessment_.doubt(
          fmt::format("{} is listed twice, which confuses TestNG's class order.", withoutPackage(type.name)));
    if (running.isListed && !xml) return;
    running = {running.facts, xml, position, true};
  }

 private:
  static constexpr uint32_t noIndex = UINT32_MAX;

  void add(const ClassDecl& type, const XmlClass* xml, uint32_t position, bool isListed) {
    const ClassFacts& facts = context_.catalog().factsOf(type);
    const bool mayHideTests = xml && isListed && facts.partlyKnown;
    const bool takesPart = !type.isAbstract && (isTestngClass(facts) || mayHideTests);
    indexOf_.emplace(&type, takesPart ? static_cast<uint32_t>(table_.classes.size()) : noIndex);
    if (takesPart) table_.classes.push_back({&facts, xml, position, isListed});
    // Where a whole module runs, its nested classes are in the list already.
    if (!context_.settings.hasClassList) return;
    for (const ClassDecl* level = &type; level; level = level->superclass)
      for (const ClassDecl* nested : level->nested)
        if (nested->visibility == Visibility::Public && !indexOf_.contains(nested)) add(*nested, xml, position, false);
  }

  const Context& context_;
  StepTable& table_;
  Assessment& assessment_;
  HashMap<const ClassDecl*, uint32_t> indexOf_;  ///< `noIndex` for a class that was seen and takes no part.
};

/// TestNG loads the classes of a disabled `<test>` too, so one that is missing stops the run.
void checkDisabledClasses(const Context& context, Unknowns& unknowns, Assessment& assessment) {
  const SuiteFile& file = *context.settings.suiteTest->file;
  const std::string hiddenTests = unknowns.hiddenTests;
  for (const XmlClass& listed : file.disabledClasses)
    if (const Entry& name = listed.name; name.isKnown && !name.text.empty() && !context.findClass(name.text, file.path))
      reportMissingClass(context, unknowns, assessment, name);
  unknowns.hiddenTests = hiddenTests;  // Their tests are not this plan's.
}

bool passesFilter(const Context& context, Unknowns& unknowns, Assessment& assessment, const XmlFilter& filter,
                  std::string_view package) {
  const auto matches = [&](const Entry& entry) {
    Pattern& pattern = context.patterns.get(entry.text, Dollar::Anchor);
    if (!entry.isKnown) return false;
    const bool isMatch = pattern.matches(package);
    return !reportBadFilter(unknowns, assessment, pattern, entry) && isMatch;
  };
  return (filter.includes.empty() || std::ranges::any_of(filter.includes, matches)) &&
         std::ranges::none_of(filter.excludes, matches);
}

void checkExcludedPackages(const Context& context, Reporter& reporter, const XmlPackage& package,
                           std::span<const std::string_view> packages) {
  for (const Entry& exclude : package.filter.excludes) {
    Pattern& pattern = context.patterns.get(exclude.text, Dollar::Anchor);
    if (!exclude.isKnown || std::ranges::any_of(packages, [&](std::string_view it) { return pattern.matches(it); }) ||
        pattern.isUndecided() || !pattern.mistake().empty())
      continue;
    Diagnostic* diagnostic = reporter.open("unmatched-exclude", Severity::Warning, exclude.location);
    if (!diagnostic) continue;
    diagnostic->message = fmt::format(R"("{}" matches no package with tests in "{}")", exclude.text, package.name.text);
    diagnostic->cause = exclude.text;
    offerName(*diagnostic, reporter.suggest(exclude.text, packages), exclude.isLiteral);
    addNote(*diagnostic, "this line excludes nothing: it must match the whole name of a package, not of a class");
  }
}

/// The classes of a `<package>`. Where the suite's own module has some, other modules are taken to be off its class
/// path.
std::vector<const ClassDecl*> classesIn(const Context& context, Unknowns& unknowns, Assessment& assessment,
                                        const XmlPackage& package) {
  const Declarations& declarations = context.inventory.declarations();
  std::string_view name = package.name.text;
  const bool isRecursive = name.ends_with(".*");
  if (isRecursive) name.remove_suffix(2);
  const std::string prefix = name.empty() ? "" : std::string(name) + '.';
  std::vector<const ClassDecl*> found;
  std::vector<std::string_view> packages;
  auto each = std::ranges::lower_bound(declarations.classes, prefix, {}, &ClassDecl::name);
  for (; each != declarations.classes.end() && (*each)->name.starts_with(prefix); ++each) {
    const ClassDecl& type = **each;
    if (!isRecursive && type.package != name) continue;
    if (packages.empty() || packages.back() != type.package) packages.emplace_back(type.package);
    if (passesFilter(context, unknowns, assessment, package.filter, type.package) &&
        reflection::findClass(declarations, type.name, context.settings.suiteTest->file->path) == &type)
      found.push_back(&type);
  }
  if (!packages.empty()) checkExcludedPackages(context, assessment.reporter(), package, packages);
  const auto isElsewhere = [&](const ClassDecl* type) { return !isWithin(type->file, context.settings.modulePath); };
  if (!std::ranges::all_of(found, isElsewhere)) std::erase_if(found, isElsewhere);
  return found;
}

}  // namespace

void listModuleClasses(const Context& context, StepTable& table, Assessment& assessment,
                       std::span<const ClassDecl* const> classes) {
  ClassList list(context, table, assessment);
  for (const ClassDecl* type : classes)
    if (!type->isAbstract && isTestngClass(context.catalog().factsOf(*type))) list.list(*type, nullptr);
}

void listPickedClasses(const Context& context, StepTable& table, Assessment& assessment,
                       std::span<const ClassDecl* const> classes) {
  ClassList list(context, table, assessment);
  for (const ClassDecl* type : classes) list.list(*type, nullptr);
}

void listSuiteClasses(const Context& context, StepTable& table, Unknowns& unknowns, Assessment& assessment) {
  const XmlTest& test = *context.settings.suiteTest;
  ClassList list(context, table, assessment);
  for (const XmlClass& listed : test.classes) {
    if (!listed.name.isKnown || listed.name.text.empty()) continue;
    if (const ClassDecl* type = context.findClass(listed.name.text, test.file->path))
      list.list(*type, &listed);
    else
      reportMissingClass(context, unknowns, assessment, listed.name);
  }
  if (&test == &test.file->tests.front()) checkDisabledClasses(context, unknowns, assessment);
  const size_t listedByName = table.classes.size();
  for (const auto* packages : {&test.file->packages, &test.packages}) {
    for (const XmlPackage& package : *packages) {
      const auto types = classesIn(context, unknowns, assessment, package);
      for (const ClassDecl* type : types) list.list(*type, nullptr);
      const auto mayRun = [&](const ClassDecl* type) {
        const ClassFacts& facts = context.catalog().factsOf(*type);
        return !type->isAbstract && (isTestngClass(facts) || facts.partlyKnown);
      };
      if (!test.settings.runsJUnit && std::ranges::none_of(types, mayRun))
        reportEmptyPackage(context, assessment.reporter(), package);
      if (types.empty())
        unknowns.hiddenTests = fmt::format("package {} has no tests in the sources", package.name.text);
    }
  }
  if (table.classes.size() > std::max<size_t>(listedByName, 1))
    assessment.doubt("The classes of a <package> run in the order in which the file system lists them.");
}

}  // namespace afv::testng
