// Answers "how do I spread this run over several machines?".
#include "features/split.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <set>
#include <utility>

#include "launch/orders/suite_file.hpp"
#include "launch/shard_jobs.hpp"
#include "shards/shards.hpp"
#include "support/class_names.hpp"
#include "support/containers.hpp"
#include "support/error.hpp"
#include "support/paths.hpp"
#include "support/text.hpp"

namespace afv::features {
namespace {

/// A module without a build is taken whole.
bool isDivided(const Scope& scope, const std::vector<std::string>& tasks) {
  return !scope.isLeftOutByBuild && (tasks.empty() || std::ranges::count(tasks, scope.task) > 0);
}

std::vector<Scope> scopesToDivide(const RunSources& sources, const std::vector<std::string>& tasks) {
  std::set<std::string_view> known;
  for (const Module& module : sources.ofRuns.modules)
    for (const TestTask& task : module.tasks)
      if (task.profile.empty()) known.insert(task.name);
  for (const std::string& task : tasks)
    if (!known.contains(task))
      throw UserError(fmt::format("the build has no test task called \"{}\"; it has {}", task, join(known, ", ")));
  std::vector<Scope> scopes;
  for (const Scope& scope : sources.ofRuns.scopes)
    if (isDivided(scope, tasks)) scopes.push_back(scope);
  if (scopes.empty()) throw UserError("the build runs none of these tests; `suites` says why");
  return scopes;
}

}  // namespace

ShardSources getShardSources(Project& project, const RunPlace& place) {
  ShardSources found{getRunSources(project, place)};
  Analysis& ofRuns = found.sources.ofRuns;
  const std::string& here = found.sources.place.module;
  const auto isOfBuildHere = [&](const Module& module) {
    return !module.tasks.empty() && (module.path == here || isWithin(here, module.tasks.front().commandFolder));
  };
  // Above several builds that stand side by side, all of them are meant.
  if (std::ranges::none_of(ofRuns.modules, isOfBuildHere)) return found;
  std::set<std::string_view> others;
  for (Module& module : ofRuns.modules) {
    if (module.tasks.empty() || isOfBuildHere(module)) continue;
    others.insert(module.path);
    found.otherBuilds.push_back(module.tasks.front().commandFolder);
    module.tasks.clear();
  }
  std::erase_if(ofRuns.scopes, [&](const Scope& scope) { return others.contains(scope.module); });
  dropRepeats(found.otherBuilds);
  return found;
}

ShardPlan getShardPlan(const RunSources& sources, const SplitChoice& choice) {
  if (choice.count < 1 || choice.count > shards::mostShards)
    throw UserError(fmt::format("the number of shards must be from 1 to {}", shards::mostShards));
  ShardPlan plan =
      shards::planShards(scopesToDivide(sources, choice.tasks), {choice.count, choice.durations, choice.freesOrder});
  plan.tasks = choice.tasks;
  return plan;
}

bool lacksDownloads(const RunSources& sources) {
  for (const Module& module : sources.ofRuns.modules)
    for (const TestTask& task : module.tasks)
      for (const UnknownSetting& unknown : task.unknowns)
        if (contains(unknown.why, "not downloaded")) return true;
  return std::ranges::count(sources.flows.whole.diagnostics, "missing-jars", &Diagnostic::code) > 0;
}

ShardPlan getSavedShardPlan(const RunSources& sources, std::string_view json) {
  ShardPlan saved = shards::readPlan(json);
  const std::vector<Scope> scopes = scopesToDivide(sources, saved.tasks);
  return shards::fitPlan(std::move(saved), scopes);
}

PreparedRun planShard(Project& project, const RunSources& sources, const ShardPlan& plan, size_t shard,
                      uint16_t debugPort) {
  if (std::ranges::all_of(sources.ofRuns.modules, [](const Module& module) { return module.tool == BuildTool::None; }))
    throw UserError(
        "there is no pom.xml, build.gradle or build.gradle.kts here; `split --format testng-xml` writes suite "
        "files that TestNG can run by itself");
  PreparedRun run{.machine = std::make_unique<launch::LocalMachine>()};
  run.plan = launch::planJobs(launch::jobsOfShard(sources.ofRuns, plan, shard),
                              planningInputsOf(project, sources, *run.machine, debugPort));
  if (run.plan.commands.empty()) run.plan.notes.emplace_back("this shard has no tests, so there is nothing to run");
  return run;
}

std::vector<NamedText> getShardSuiteFiles(const RunSources& sources, const ShardPlan& plan) {
  std::map<std::pair<std::string_view, std::string_view>, size_t> shardOf;
  for (size_t index = 0; index < plan.shards.size(); ++index)
    for (const ShardClass& type : plan.shards[index].classes) shardOf[{type.module, type.name}] = index;
  std::map<std::string_view, std::vector<const Scope*>> scopesByModule;
  for (const Scope& scope : sources.ofRuns.scopes)
    if (isDivided(scope, plan.tasks) && scope.framework == Framework::TestNg)
      scopesByModule[scope.module].push_back(&scope);
  if (scopesByModule.empty()) throw UserError("a suite file can contain only TestNG tests, and the build runs none");

  std::vector<NamedText> files;
  for (const auto& [module, scopes] : scopesByModule) {
    std::map<size_t, std::vector<launch::Batch>> batchesByShard;
    for (const Scope* scope : scopes) {
      std::map<size_t, std::vector<NodeIndex>> testsByShard;
      for (NodeIndex index = 0; index < scope->nodes.size(); ++index)
        if (const TestNode& node = scope->nodes[index]; node.kind == NodeKind::Test && node.runs())
          testsByShard[shardOf.at({module, topLevelOf(node.className())})].push_back(index);
      for (auto& [shard, tests] : testsByShard)
        batchesByShard[shard].push_back(launch::batchOf(*scope, std::move(tests)));
    }
    const std::string folder = scopesByModule.size() > 1 ? fmt::format("{}/", module) : "";
    for (const auto& [shard, batches] : batchesByShard)
      files.push_back({fmt::format("{}shard-{}.xml", folder, shard + 1), launch::suiteFileFor(batches, scopes)});
  }
  return files;
}

}  // namespace afv::features
