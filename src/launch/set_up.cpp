// Finds the set-up and tear-down in other classes that must be loaded for some tests to run as they do in a full run.
#include "launch/set_up.hpp"

#include <algorithm>

#include "launch/task_choice.hpp"
#include "support/hash_map.hpp"

namespace afv::launch {
namespace {

/// Whether a role of a method in the same `<test>` is called around tests of these groups.
bool reachesTests(const ConfigRole& role, const HashSet<std::string_view>& groups, bool isForOwnClassOnly) {
  if (spansClasses(role.kind)) return !isForOwnClassOnly;
  return isGroupKind(role.kind) &&
         std::ranges::any_of(role.forGroups, [&](std::string_view group) { return groups.contains(group); });
}

}  // namespace

std::vector<const TestNode*> setUpFromOtherClasses(const TestBatch& batch, std::span<const TestNode* const> tests) {
  HashSet<const ClassDecl*> classes;
  HashSet<std::string_view> groups;
  for (const TestNode* test : tests) {
    classes.insert(test->runningClass);
    groups.insert(test->groups.begin(), test->groups.end());
  }
  HashSet<const MethodDecl*> covered;
  HashSet<const ClassDecl*> withTests;
  for (const TestNode& node : batch.scope->nodes) {
    if (node.kind == NodeKind::Config && classes.contains(node.runningClass)) covered.insert(node.method);
    if (node.kind == NodeKind::Test) withTests.insert(node.runningClass);
  }

  const bool isSuite = !batch.scope->suiteFile.empty();
  const auto surrounds = [&](const TestNode& node, bool isInSameTest) {
    // Without a suite file, a test class has its `<test>` set-up for its own sake.
    const bool isForOwnClassOnly = !isSuite && withTests.contains(node.runningClass);
    return node.kind == NodeKind::Config && std::ranges::any_of(node.configRoles, [&](const ConfigRole& role) {
             return role.runs() &&
                    (isSuiteKind(role.kind) || (isInSameTest && reachesTests(role, groups, isForOwnClassOnly)));
           });
  };
  const auto isInFullRun = [&](const ClassDecl& type) {
    return isSuite || batch.build->tool == BuildTool::None || loadsClass(*batch.build, *batch.task, type);
  };
  std::vector<const TestNode*> found;
  for (const Scope& scope : batch.allScopes) {
    const bool isOwn = &scope == batch.scope;
    if (!isOwn && !(isSuite && scope.suiteFile == batch.scope->suiteFile)) continue;
    for (const TestNode& node : scope.nodes)
      if (surrounds(node, isOwn) && isInFullRun(*node.runningClass) && covered.insert(node.method).second)
        found.push_back(&node);
  }
  return found;
}

}  // namespace afv::launch
