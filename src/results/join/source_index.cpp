// Looks up the analysed classes and methods by the names that reports use.

#include "results/join/source_index.hpp"

#include <algorithm>
#include <bit>
#include <functional>

#include "frameworks/junit/row_names.hpp"
#include "support/class_names.hpp"
#include "support/containers.hpp"
#include "support/paths.hpp"

namespace afv::results {

SourceIndex::SourceIndex(const Analysis& analysis) : analysis_(analysis) {
  if (analysis.declarations) declarations_ = analysis.declarations->classes;
  HashMap<std::string_view, HashMap<const ClassDecl*, KnownClass*>> byModule;
  for (const Scope& scope : analysis.scopes) {
    HashMap<const ClassDecl*, KnownClass*>& ofModule = byModule[scope.module];
    const Module* module = analysis.findModule(scope.module);
    const TaskSet reordering = module ? tasksWhere(*module, std::mem_fn(&TestTask::reordersJupiterTests)) : 0;
    for (const TestNode& node : scope.nodes) {
      if (node.kind == NodeKind::Stub) continue;
      KnownClass*& known = ofModule[node.runningClass];
      if (!known) {
        known = &classes_.emplace_back(
            KnownClass{.declaration = node.runningClass, .module = scope.module, .reorderingTasks = reordering});
        byName_[node.className()].push_back(known);
        byTopLevelName_[topLevelOf(node.className())].push_back(known);
        if (scope.framework == Framework::JUnit) addShownNames(*known);
      }
      addNode(*known, node, scope);
    }
  }
  addSuiteTests(analysis);
}

void SourceIndex::addNode(KnownClass& known, const TestNode& node, const Scope& scope) {
  known.isTestNg = known.isTestNg || scope.framework == Framework::TestNg;
  known.runningTasks |= node.runningTasks;
  known.isContext = known.isContext && node.isContext;
  const auto [entry, isNew] = known.nodes.try_emplace(node.name(), &node);
  if (!isNew && !scope.suiteFile.empty() && node.runs()) {
    if (entry->second->runs()) known.repeatedMethods.insert(node.name());
    entry.value() = entry->second->runs() ? entry->second : &node;
  }
  if (isNew && (node.findRole(ConfigKind::BeforeSuite) || node.findRole(ConfigKind::BeforeTest)))
    bySuiteSetUp_[node.name()].push_back(&known);
}

void SourceIndex::addSuiteTests(const Analysis& analysis) {
  for (const TaskOutline& outline : analysis.taskOutlines)
    for (const SuiteTest& test : outline.suiteTests)
      for (const ClassDecl* type : test.classes)
        if (outline.task < 32) suiteTests_[{type, outline.module, TaskSet{1} << outline.task}].emplace_back(test.name);
  // A suite file that the user has named stands in for those of the tasks, which are then not analysed.
  if (!suiteTests_.empty()) return;
  for (const Scope& scope : analysis.scopes)
    if (const Module* module = analysis.findModule(scope.module);
        module && !scope.suiteFile.empty() && scope.parallel != "tests")
      addSuiteTest(scope, *module);
}

void SourceIndex::addSuiteTest(const Scope& scope, const Module& module) {
  std::vector<const ClassDecl*> classes;
  classes.reserve(scope.order.size());
  for (const NodeIndex test : scope.order) classes.push_back(scope.nodes[test].runningClass);
  dropRepeats(classes);
  const auto runsIt = [&](const TestTask& task) { return std::ranges::count(task.suiteFiles, scope.suiteFile) > 0; };
  for (TaskSet rest = tasksWhere(module, runsIt); rest != 0; rest &= rest - 1)
    for (const ClassDecl* type : classes)
      suiteTests_[{type, module.path, TaskSet{1} << std::countr_zero(rest)}].emplace_back(scope.name);
}

void SourceIndex::addShownNames(const KnownClass& known) {
  std::string name(junit::shownNameOf(*known.declaration));
  byShownName_[name].push_back(&known);
  if (!known.declaration->outer) return;
  for (const ClassDecl* outer = known.declaration->outer; outer; outer = outer->outer)
    name.insert(0, std::string(junit::shownNameOf(*outer)) + ' ');
  byShownName_[name].push_back(&known);
}

std::vector<const KnownClass*> SourceIndex::classesShownAs(std::string_view name, const ReportFile& report) const {
  std::vector<const KnownClass*> classes;
  if (const auto found = byShownName_.find(std::string(name)); found != byShownName_.end()) classes = found->second;
  std::erase_if(classes, [&](const KnownClass* known) { return find(known->declaration->name, report) != known; });
  return classes;
}

std::span<const std::string_view> SourceIndex::suiteTestsOf(const KnownClass& known, const ReportFile& report) const {
  const auto found = suiteTests_.find({known.declaration, report.module, report.tasks});
  return found == suiteTests_.end() ? std::span<const std::string_view>() : found->second;
}

std::span<const std::unique_ptr<ClassDecl>> SourceIndex::declarationsOf(std::string_view name) const {
  const auto nameOf = [](const std::unique_ptr<ClassDecl>& declaration) { return std::string_view(declaration->name); };
  const auto range = std::ranges::equal_range(declarations_, name, {}, nameOf);
  return {range.begin(), range.end()};
}

bool SourceIndex::isInSeveralModules(const KnownClass& known) const {
  return std::ranges::any_of(byName_.at(known.declaration->name),
                             [&](const KnownClass* other) { return other->module != known.module; });
}

const KnownClass* SourceIndex::find(std::string_view name, const ReportFile& report) const {
  const auto candidates = byName_.find(name);
  if (candidates == byName_.end()) return nullptr;
  const auto sameNamed = declarationsOf(name);
  const auto isAtHome = [&](const auto& declaration) { return isWithin(declaration->file, report.home); };
  const KnownClass* below = nullptr;
  for (const KnownClass* known : candidates->second) {
    // Subprojects without build files count as one module, in which a name can recur.
    if (known->module == report.module && (isAtHome(known->declaration) || std::ranges::none_of(sameNamed, isAtHome)))
      return known;
    // Reports that are gathered above the modules can mean only a class whose name is unique.
    if (sameNamed.size() == 1 && isWithin(known->module, report.module)) below = known;
  }
  return below;
}

std::vector<const KnownClass*> SourceIndex::familyOf(std::string_view name, const ReportFile& report) const {
  std::vector<std::string_view> topLevels = {topLevelOf(name)};
  for (const auto& declaration : declarationsOf(name))
    for (const ClassDecl* base = declaration->superclass; base; base = base->superclass)
      if (std::ranges::find(topLevels, topLevelOf(base->name)) == topLevels.end())
        topLevels.push_back(topLevelOf(base->name));
  std::vector<const KnownClass*> members;
  for (const std::string_view topLevel : topLevels)
    if (const auto family = byTopLevelName_.find(topLevel); family != byTopLevelName_.end())
      for (const KnownClass* known : family->second)
        if (find(known->declaration->name, report) == known) members.push_back(known);
  return members;
}

std::vector<const KnownClass*> SourceIndex::classesInheriting(std::string_view declaringClass, std::string_view method,
                                                              const ReportFile& report) const {
  std::vector<const KnownClass*> inheriting;
  for (const KnownClass& known : classes_) {
    const TestNode* node = known.find(method);
    if (node && !node->configRoles.empty() && node->declaringClass() == declaringClass &&
        find(known.declaration->name, report) == &known)
      inheriting.push_back(&known);
  }
  return inheriting;
}

const KnownClass* SourceIndex::ownerOfSuiteSetUp(std::string_view declaringClass, std::string_view method,
                                                 const ReportFile& report) const {
  if (const auto owners = bySuiteSetUp_.find(method); owners != bySuiteSetUp_.end())
    for (const KnownClass* known : owners->second)
      if (known->find(method)->declaringClass() == declaringClass && find(known->declaration->name, report) == known)
        return known;
  return nullptr;
}

}  // namespace afv::results
