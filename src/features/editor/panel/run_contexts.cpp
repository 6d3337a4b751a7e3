// Answers "in which task, profile and <test> can I run this step?".
#include "features/editor/panel/run_contexts.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <utility>

#include "features/declared_runs.hpp"
#include "launch/choice.hpp"
#include "support/paths.hpp"
#include "support/text.hpp"

namespace afv::features {
namespace {

/// The scopes in which the run calls one of the selected tests.
std::vector<const Scope*> scopesOf(const DeclaredRun& run, const Analysis& ofRuns, const std::string& selector) {
  const graph::Selection selection = launch::selectInContexts(ofRuns.scopes, {&selector, 1});
  std::vector<const Scope*> scopes;
  for (size_t index = 0; index < selection.size(); ++index) {
    const Scope& scope = ofRuns.scopes[index];
    const bool isOfRun = run.task.empty() || (scope.task == run.task && scope.module == run.module);
    if (isOfRun && std::ranges::any_of(selection[index], [&](NodeIndex node) { return scope.nodes[node].runs(); }))
      scopes.push_back(&scope);
  }
  return scopes;
}

/// Without Maven's `-pl MODULE -am`, which is long and the same for all.
std::string shortCommandOf(const DeclaredRun& run) {
  std::vector<std::string> words = run.command;
  if (const auto option = std::ranges::find(words, "-pl"); words.end() - option >= 2) words.erase(option, option + 2);
  std::erase(words, "-am");
  return join(words, " ");
}

void offerContextsOf(const DeclaredRun& run, const std::vector<const Scope*>& scopes, const std::string& suiteFile,
                     std::vector<OfferedContext>& offered) {
  const std::string command = run.task.empty() ? std::string(fileNameOf(suiteFile)) : shortCommandOf(run);
  const auto isOfSuite = [](const Scope* scope) { return !scope->suiteFile.empty(); };
  if (scopes.size() > 1 || !std::ranges::all_of(scopes, isOfSuite)) {
    const std::string detail = std::ranges::all_of(scopes, isOfSuite) ? "in each <test>" : run.task;
    offered.push_back({command, detail, {run.profile, suiteFile, run.task}});
  }
  for (const Scope* scope : scopes) {
    if (!isOfSuite(scope)) continue;
    const std::string_view file = fileNameOf(scope->suiteFile);
    const std::string inSuite = fmt::format("{}/{}", file, scope->name);
    if (run.task.empty())
      offered.push_back({scope->name, std::string(file), {"", suiteFile, inSuite}});
    else
      offered.push_back(
          {scope->name, fmt::format("{} · {}", command, file), {run.profile, "", run.task + '/' + inSuite}});
  }
}

}  // namespace

std::vector<OfferedContext> getRunContexts(Project& project, const RunPlace& module, const std::string& selector) {
  const Flows declared = getDeclaredRuns(project, module.target, {selector});
  std::vector<OfferedContext> offered;
  std::map<std::pair<std::string, std::string>, RunSources> sources;  // By profile and suite file.
  for (const DeclaredRun& run : declared.shown().runs) {
    RunPlace place = module;
    place.selectors = {selector};
    place.suiteFile = run.task.empty() ? run.suiteFiles.front() : "";
    const std::pair key(run.profile, place.suiteFile);
    if (!sources.contains(key)) {
      const ProfileTurnedOn turnedOn(project, run.profile);
      sources.emplace(key, getRunSources(project, place));
    }
    offerContextsOf(run, scopesOf(run, sources.at(key).ofRuns, selector), place.suiteFile, offered);
  }
  return offered;
}

ProfileTurnedOn::ProfileTurnedOn(Project& project, const std::string& profile)
    : project_(project), former_(project.usersOwnSettings()) {
  UserSettings settings = former_;
  if (!profile.empty()) settings.buildArguments.push_back("-P" + profile);
  project.changeUsersOwnSettings(std::move(settings));
}

}  // namespace afv::features
