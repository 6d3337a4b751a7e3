#include "launch/set_up.hpp"

#include <algorithm>

#include "launch/task_choice.hpp"
#include "support/hash_map.hpp"

namespace afv::launch {
namespace {

bool surroundsAnyGroup(const MethodDecl& method, const HashSet<std::string_view>& groups) {
  for (const Annotation& annotation : method.annotations) {
    if (!annotation.type.ends_with(".BeforeGroups") && !annotation.type.ends_with(".AfterGroups")) continue;
    const Attribute* named = annotation.find("value") ? annotation.find("value") : annotation.find("groups");
    if (named && std::ranges::any_of(named->values, [&](const Value& group) { return groups.contains(group.text); }))
      return true;
  }
  return false;
}

bool isOfSuite(const TestNode& node) {
  return node.config == ConfigKind::BeforeSuite || node.config == ConfigKind::AfterSuite;
}

bool isOfTest(const TestNode& node) {
  return node.config == ConfigKind::BeforeTest || node.config == ConfigKind::AfterTest;
}

}  // namespace

std::vector<const TestNode*> setUpFromOtherClasses(const Batch& batch, std::span<const TestNode* const> tests) {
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
    if (node.kind != NodeKind::Config || !node.runs) return false;
    if (isOfSuite(node) || !isInSameTest) return isOfSuite(node);
    // Without a suite file, a test class has @BeforeTest for its own sake.
    if (isOfTest(node)) return isSuite || !withTests.contains(node.runningClass);
    return surroundsAnyGroup(*node.method, groups);
  };
  const auto isInFullRun = [&](const ClassDecl& type) {
    return isSuite || batch.build->tool == BuildTool::None || loadsClass(*batch.task, type);
  };
  std::vector<const TestNode*> found;
  for (const Scope& scope : batch.neighbours) {
    const bool isOwn = &scope == batch.scope;
    if (!isOwn && !(isSuite && scope.suiteFile == batch.scope->suiteFile)) continue;
    for (const TestNode& node : scope.nodes)
      if (surrounds(node, isOwn) && isInFullRun(*node.runningClass) && covered.insert(node.method).second)
        found.push_back(&node);
  }
  return found;
}

}  // namespace afv::launch
