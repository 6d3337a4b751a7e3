// Works out which set-up and tear-down a suite file of our own must load, and which it must keep out.
#include "launch/orders/set_up.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include "launch/nearest_task.hpp"
#include "support/containers.hpp"
#include "support/hash_map.hpp"

namespace afv::launch {
namespace {

using GroupNames = HashSet<std::string_view>;

GroupNames groupsOfTests(const Batch& batch) {
  GroupNames groups;
  for (const NodeIndex index : batch.tests)
    groups.insert(batch.scope->nodes[index].groups.begin(), batch.scope->nodes[index].groups.end());
  return groups;
}

bool holdsAny(const GroupNames& groups, std::span<const std::string_view> names) {
  return std::ranges::any_of(names, [&](std::string_view name) { return groups.contains(name); });
}

bool hasRunningRole(const TestNode& node, const auto& fits) {
  return node.kind == NodeKind::Config &&
         std::ranges::any_of(node.configRoles, [&](const ConfigRole& role) { return role.runs() && fits(role); });
}

bool isDeselected(const TestNode& node) {
  return node.whyNotRun == NotRunReason::NotSelectedBySuite || node.whyNotRun == NotRunReason::NotSelectedByBuild;
}

/// TestNG reads a group to exclude as a pattern.
bool isPlainGroup(std::string_view name) { return name.find_first_of("|()[]{}*+?^$\\") == std::string_view::npos; }

DeselectedSetUp groupsThatKeepOut(const Batch& batch, std::span<const ClassDecl* const> classes,
                                  const auto& isUnwanted) {
  const HashSet<const ClassDecl*> loaded(classes.begin(), classes.end());
  GroupNames neededGroups = groupsOfTests(batch);
  std::vector<const TestNode*> unwanted;
  for (const TestNode& node : batch.scope->nodes) {
    if (node.kind != NodeKind::Config || !loaded.contains(node.runningClass)) continue;
    if (isUnwanted(node))
      unwanted.push_back(&node);
    else if (node.runs() && !node.alwaysRun)
      neededGroups.insert(node.groups.begin(), node.groups.end());
  }
  DeselectedSetUp deselected;
  for (const TestNode* setUp : unwanted) {
    const auto group = std::ranges::find_if(
        setUp->groups, [&](std::string_view name) { return isPlainGroup(name) && !neededGroups.contains(name); });
    if (group == setUp->groups.end())
      deselected.unavoidable = setUp;
    else
      deselected.groups.insert(*group);
  }
  return deselected;
}

/// Including groups drops all set-up that is in none of them. Empty if that would also drop set-up that is wanted.
std::set<std::string_view> groupsThatKeepWanted(const Batch& batch, std::span<const ClassDecl* const> classes,
                                                const std::set<std::string_view>& excluded) {
  const HashSet<const ClassDecl*> loaded(classes.begin(), classes.end());
  GroupNames unwantedGroups;
  std::vector<const TestNode*> wanted;
  for (const TestNode& node : batch.scope->nodes) {
    if (node.kind != NodeKind::Config || !loaded.contains(node.runningClass)) continue;
    if (node.runs() && !node.alwaysRun) wanted.push_back(&node);
    if (isDeselected(node) && std::ranges::none_of(node.groups, [&](auto name) { return excluded.contains(name); }))
      unwantedGroups.insert(node.groups.begin(), node.groups.end());
  }
  const auto canInclude = [&](std::string_view name) { return isPlainGroup(name) && !unwantedGroups.contains(name); };
  std::set<std::string_view> included;
  for (const TestNode* setUp : wanted) {
    const auto group = std::ranges::find_if(setUp->groups, canInclude);
    if (group == setUp->groups.end()) return {};
    included.insert(*group);
  }
  for (const std::string_view group : groupsOfTests(batch))
    if (canInclude(group)) included.insert(group);
  // The tests are included by name, so they run even if the included group is empty.
  if (included.empty()) included.insert("only-the-named-tests");
  return included;
}

/// Those that the batch's own classes do not stand in for. The set-up of a suite file is left to `addSetUpOfSuites`.
std::vector<const ClassDecl*> otherClassesAround(const Batch& batch) {
  const Scope& scope = *batch.scope;
  if (scope.isLeftOutByBuild) return {};
  const std::vector<const ClassDecl*> ownList = classesOf(batch);
  const HashSet<const ClassDecl*> own(ownList.begin(), ownList.end());
  HashSet<const MethodDecl*> covered;
  HashSet<const ClassDecl*> withTests;
  for (const TestNode& node : scope.nodes) {
    if (node.kind == NodeKind::Config && own.contains(node.runningClass)) covered.insert(node.method);
    if (node.kind == NodeKind::Test) withTests.insert(node.runningClass);
  }

  std::vector<const ClassDecl*> classes;
  const auto add = [&](const TestNode& node) {
    if (covered.insert(node.method).second && !own.contains(node.runningClass)) classes.push_back(node.runningClass);
  };
  const GroupNames groups = groupsOfTests(batch);
  for (const TestNode& node : scope.nodes) {
    // With neither a build nor a suite, a test class is taken to have its `<test>` set-up for its own sake.
    const bool isForOwnClass = scope.task.empty() && scope.suiteFile.empty() && withTests.contains(node.runningClass);
    const auto surrounds = [&](const ConfigRole& role) {
      if (isSuiteKind(role.kind)) return scope.suiteFile.empty();
      return spansClasses(role.kind) ? !isForOwnClass : isGroupKind(role.kind) && holdsAny(groups, role.forGroups);
    };
    if (hasRunningRole(node, surrounds)) add(node);
  }
  dropRepeats(classes);
  return classes;
}

bool isSetUpOfSuite(const TestNode& node) {
  return hasRunningRole(node, [](const ConfigRole& role) { return isSuiteKind(role.kind); });
}

/// TestNG calls a suite's set-up once, in whichever `<test>` and subclass it finds the method.
void addSetUpOfSuites(std::vector<LoadedClasses>& tests, std::span<const Scope* const> scopes) {
  // By task and suite file.
  std::map<std::pair<std::string_view, std::string_view>, HashSet<const MethodDecl*>> loadedSetUp;
  HashMap<const Scope*, size_t> placeOfScope;
  for (size_t place = 0; place < tests.size(); ++place) {
    const Scope& scope = *tests[place].batch.scope;
    if (scope.suiteFile.empty()) continue;
    placeOfScope.emplace(&scope, place);
    HashSet<const MethodDecl*>& methods = loadedSetUp[{scope.task, scope.suiteFile}];
    const HashSet<const ClassDecl*> loaded(tests[place].classes.begin(), tests[place].classes.end());
    for (const TestNode& node : scope.nodes)
      if (isSetUpOfSuite(node) && loaded.contains(node.runningClass)) methods.insert(node.method);
  }
  for (const Scope* scope : scopes) {
    const auto suite = loadedSetUp.find({scope->task, scope->suiteFile});
    if (suite == loadedSetUp.end()) continue;
    for (const TestNode& node : scope->nodes) {
      if (!isSetUpOfSuite(node) || !suite->second.insert(node.method).second) continue;
      const auto [entry, isNew] = placeOfScope.try_emplace(scope, tests.size());
      if (isNew) tests.push_back({.batch = {.scope = scope}});
      std::vector<const ClassDecl*>& classes = tests[entry->second].classes;
      if (classes.empty() || classes.back() != node.runningClass) classes.push_back(node.runningClass);
    }
  }
}

}  // namespace

std::vector<LoadedClasses> withSetUpAround(std::span<const Batch> batches, std::span<const Scope* const> scopes) {
  std::vector<LoadedClasses> tests;
  for (const Batch& batch : batches) {
    tests.push_back({batch, classesOf(batch)});
    append(tests.back().classes, otherClassesAround(batch));
  }
  addSetUpOfSuites(tests, scopes);
  HashMap<const Scope*, size_t> places;
  for (const Scope* scope : scopes) places.emplace(scope, places.size());
  std::ranges::stable_sort(tests, {}, [&](const LoadedClasses& test) { return places.at(test.batch.scope); });
  return tests;
}

DeselectedSetUp deselectedSetUpOf(const Batch& batch, std::span<const ClassDecl* const> classes) {
  DeselectedSetUp deselected = groupsThatKeepOut(batch, classes, isDeselected);
  if (deselected.unavoidable) deselected.includedGroups = groupsThatKeepWanted(batch, classes, deselected.groups);
  return deselected;
}

DeselectedSetUp setUpThatTaskExcludes(const Batch& batch, const Job& job) {
  HashMap<StepIdView, bool> isNeverSelected;
  for (const Scope* scope : job.scopesOfTask)
    for (const TestNode& node : scope->nodes)
      if (node.kind == NodeKind::Config) isNeverSelected.try_emplace(node.id, true).first.value() &= isDeselected(node);
  const GroupNames groups = groupsOfTests(batch);
  return groupsThatKeepOut(batch, classesOf(batch), [&](const TestNode& node) {
    return !holdsAny(groups, node.groups) && (isNeverSelected[node.id] || excludesGroups(*job.task, node.groups));
  });
}

}  // namespace afv::launch
