// Answers "how have these tests done over many runs?".
#include "features/history.hpp"

#include <algorithm>
#include <set>
#include <string_view>
#include <utility>

#include "history/read_history.hpp"
#include "support/containers.hpp"
#include "support/paths.hpp"
#include "workspace/file_kinds.hpp"

namespace afv::features {
namespace {

bool isInTarget(std::string_view module, const Flows& flows) {
  return std::ranges::any_of(flows.target.paths, [&](const std::string& path) { return isWithin(module, path); });
}

/// A test takes down others anywhere in its module. Empty if the flows hold their modules whole.
std::vector<std::string> pathsOfWholeModules(const Flows& flows) {
  std::vector<std::string> paths;
  paths.reserve(flows.whole.scopes.size());
  for (const Scope& scope : flows.whole.scopes) paths.push_back(scope.module);
  if (std::ranges::all_of(paths, [&](const std::string& module) { return isInTarget(module, flows); })) return {};
  std::ranges::copy_if(flows.target.paths, std::back_inserter(paths), workspace::mayBeSuiteFile);
  dropRepeats(paths);
  return paths;
}

/// Without selectors, that includes what has since been deleted from the classes and modules that were named.
void keepShownTests(const Flows& flows, history::History& history) {
  // Each is a module with a step's id, or with the name of a whole class.
  std::set<std::pair<std::string_view, std::string_view>> shown;
  for (const Scope& scope : flows.shown().scopes)
    for (const TestNode& node : scope.nodes)
      shown.emplace(scope.module, flows.selected || node.isContext ? node.id.text() : node.className());
  std::erase_if(history.tests, [&](const history::TestHistory& test) {
    return (flows.selected || !isInTarget(test.module, flows)) && !shown.contains({test.module, test.id}) &&
           !shown.contains({test.module, StepIdView(test.id).className()});
  });
}

}  // namespace

history::History getHistory(Project& project, const Flows& flows, std::span<const std::string> folders) {
  const auto readWith = [&](const Flows& sources) {
    return history::readHistory(folders, toNativePath(flows.root), sources.whole);
  };
  const std::vector<std::string> wider = pathsOfWholeModules(flows);
  history::History history = wider.empty() ? readWith(flows) : readWith(getFlows(project, {.paths = wider}));
  if (!flows.whole.scopes.empty()) keepShownTests(flows, history);
  return history;
}

}  // namespace afv::features
