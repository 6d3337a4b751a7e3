// Reads what a run chooses from: the sources, and what the build's tasks make of them.
#include "features/run_sources.hpp"

#include <algorithm>
#include <filesystem>
#include <functional>
#include <optional>
#include <span>
#include <system_error>
#include <utility>

#include "features/explained_error.hpp"
#include "features/order.hpp"
#include "graph/selected_tests.hpp"
#include "launch/choice.hpp"
#include "support/containers.hpp"
#include "support/hash_map.hpp"
#include "support/long_paths.hpp"
#include "support/paths.hpp"
#include "workspace/file_kinds.hpp"
#include "workspace/walk.hpp"

namespace afv::features {
namespace {

/// The suite as the build runs it, or else as it stands by itself.
Analysis runsOfSuite(Project& project, const Flows& ofSuite, const std::string& module) {
  HashSet<std::string_view> files;
  for (const Scope& scope : ofSuite.whole.scopes) files.insert(scope.suiteFile);
  Analysis ofRuns = project.analyse({{module}, ofSuite.target.declarations}, Detail::Flows, analysis::Subject::Build);
  std::erase_if(ofRuns.scopes, [](const Scope& scope) { return scope.task.empty(); });
  const auto isNamed = [&](const Scope& scope) { return scope.suiteFile == ofSuite.target.paths.front(); };
  const auto isPart = [&](const Scope& scope) { return files.contains(scope.suiteFile); };
  // A suite that only includes others has no scope of its own.
  const bool hasOwnTests = std::ranges::any_of(ofSuite.whole.scopes, isNamed);
  if (hasOwnTests ? std::ranges::none_of(ofRuns.scopes, isNamed) : std::ranges::none_of(ofRuns.scopes, isPart))
    return ofSuite.whole;
  std::erase_if(ofRuns.scopes, std::not_fn(isPart));
  return ofRuns;
}

RunSources sourcesOfSuite(Project& project, Target suite, RunPlace place) {
  Flows flows = getFlows(project, std::move(suite));
  Analysis ofRuns = runsOfSuite(project, flows, place.module);
  return {std::move(place), std::move(flows), std::move(ofRuns)};
}

std::string classNamedBy(std::string_view selector) {
  return graph::simpleClassNameIn(selector.substr(0, selector.find('@')));
}

/// The modules that have a file for each class that the selectors name; nothing if a selector has none.
std::vector<std::string> modulesOfNamedClasses(Project& project, const RunPlace& place,
                                               const workspace::Listing& listing) {
  HashMap<std::string, bool> hasFile;
  for (const std::string_view selector : place.selectors) hasFile[classNamedBy(selector) + ".java"] = false;
  std::vector<std::string> modules;
  for (const std::string& file : listing.javaFiles) {
    const auto named = hasFile.find(std::string(fileNameOf(file)));
    if (named == hasFile.end() || !isWithin(file, place.module)) continue;
    named.value() = true;
    modules.push_back(project.workspace().moduleOf(file).path);
  }
  dropRepeats(modules);
  return std::ranges::all_of(hasFile, [](const auto& entry) { return entry.second; }) ? modules
                                                                                      : std::vector<std::string>();
}

/// A base class stands for subclasses anywhere, and a test that its own module leaves out may be in another's suite.
bool runsAllNamedClasses(const Analysis& ofRuns, std::span<const std::string> selectors) {
  return std::ranges::all_of(selectors, [&](const std::string& selector) {
    const std::string name = classNamedBy(selector);
    const auto isRun = [&](const Scope& scope, const TestNode& node) {
      return !scope.isLeftOutByBuild && node.runs() && withoutPackage(node.className()) == name;
    };
    return !graph::selectedTests(launch::selectInContexts(ofRuns.scopes, {&selector, 1}), ofRuns.scopes, isRun).empty();
  });
}

/// Most runs name a class or two, and then the rest of a large project need not be read.
std::optional<RunSources> sourcesOfNamedClasses(Project& project, const RunPlace& place,
                                                const workspace::Listing& listing) try {
  const std::vector<std::string> modules = modulesOfNamedClasses(project, place, listing);
  if (modules.empty() || std::ranges::count(modules, place.module) > 0) return std::nullopt;
  RunSources sources = sourcesOfModules(project, {modules, place.target.declarations, place.target.problems}, place);
  if (!runsAllNamedClasses(sources.ofRuns, place.selectors)) return std::nullopt;
  return sources;
} catch (const UserError&) {
  // The whole project gives the better message.
  return std::nullopt;
}

}  // namespace

RunSources sourcesOfModules(Project& project, Target modules, RunPlace place) {
  Analysis whole = project.analyse(modules, Detail::Flows,
                                   place.isAlone ? analysis::Subject::Sources : analysis::Subject::SourcesAndTasks);
  Analysis ofRuns{.modules = whole.modules, .declarations = whole.declarations, .suites = whole.suites};
  for (Scope& scope : std::exchange(whole.scopes, {}))
    (scope.task.empty() ? whole : ofRuns).scopes.push_back(std::move(scope));
  addScopesToFallBackOn(ofRuns, whole);
  return {std::move(place), {project.root(), std::move(modules), std::move(whole)}, std::move(ofRuns)};
}

RunSources getRunSources(Project& project, RunPlace place) {
  Target target = place.target;
  const workspace::Listing& listing = project.workspace().list(target.paths);
  const std::string first = target.paths.front();
  std::error_code ignored;
  if (place.suiteFile.empty() && workspace::mayBeSuiteFile(first) &&
      !std::filesystem::is_directory(ofAnyLength(toNativePath(project.pathOf(first))), ignored))
    place.suiteFile = first;
  if (place.isAlone && !place.suiteFile.empty())
    throw UserError("--alone runs without a suite, so it takes no --suite");
  // A module is found from a file, and the path may be the module's own folder.
  if (place.module.empty()) place.module = project.workspace().moduleOf(joinPath(first, "pom.xml")).path;
  if (place.suiteFile.empty() && !place.isAlone)
    if (std::optional<RunSources> few = sourcesOfNamedClasses(project, place, listing)) return std::move(*few);
  target.paths = {place.suiteFile.empty() ? place.module : place.suiteFile};

  RunSources sources = place.suiteFile.empty() ? sourcesOfModules(project, std::move(target), std::move(place))
                                               : sourcesOfSuite(project, std::move(target), std::move(place));
  if (sources.ofRuns.scopes.empty()) throw ExplainedError("there are no tests to run", sources.flows.whole.diagnostics);
  return sources;
}

}  // namespace afv::features
