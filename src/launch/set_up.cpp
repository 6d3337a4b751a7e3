// Finds the set-up and tear-down in other classes that must be loaded for some tests to run as they do in a full run.
#include "launch/set_up.hpp"

#include <algorithm>

#include "launch/task_choice.hpp"
#include "support/hash_map.hpp"

namespace afv::launch {
namespace {

bool surroundsAnyGroup(const ConfigRole& role, const HashSet<std::string_view>& groups) {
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
    if (node.kind != NodeKind::Config) return false;
    return std::ranges::any_of(node.configRoles, [&](const ConfigRole& role) {
      if (!role.runs()) return false;
      if (isSuiteKind(role.kind)) return true;
      if (!isInSameTest) return false;
      // Without a suite file, a test class has its `<test>` set-up for its own sake.
      if (spansClasses(role.kind)) return isSuite || !withTests.contains(node.runningClass);
      return surroundsAnyGroup(role, groups);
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
