// Completes the commands of tasks, and gathers the tests that nothing runs.

#include "render/build_facts.hpp"

#include <algorithm>
#include <tuple>

#include "support/containers.hpp"

namespace afv::render {
namespace {

void sortIdleTests(std::vector<IdleTest>& tests) {
  const auto keyOf = [](const IdleTest& test) { return std::tie(test.node->id, test.module); };
  sortWithoutRepeats(tests, keyOf);
}

}  // namespace

std::vector<std::string> withUsersArguments(const View& view, std::vector<std::string> command) {
  if (!command.empty()) append(command, view.buildArguments);
  return command;
}

std::string commandFolderOf(const Analysis& analysis, const Scope& scope) {
  // The tasks of one module are all part of one build.
  const Module* module = analysis.findModule(scope.module);
  return module && !module->tasks.empty() ? module->tasks.front().commandFolder : scope.module;
}

IdleTests idleTestsOf(const Analysis& analysis) {
  IdleTests idle;
  for (const Scope& scope : analysis.scopes) {
    for (const TestNode& node : scope.nodes) {
      if (node.kind != NodeKind::Test || node.isContext) continue;
      if (node.whyLeftOut != LeftOutReason::None)
        idle.leftOut.push_back({&node, scope.module, describe(node.whyLeftOut)});
      else if (node.whySeemsLeftOut != LeftOutReason::None)
        idle.probablyLeftOut.push_back({&node, scope.module, describe(node.whySeemsLeftOut)});
      else if (!node.runs() && scope.suiteFile.empty())
        idle.disabled.push_back({&node, scope.module, describe(node.whyNotRun)});
    }
  }
  sortIdleTests(idle.leftOut);
  sortIdleTests(idle.disabled);
  sortIdleTests(idle.probablyLeftOut);
  return idle;
}

}  // namespace afv::render
