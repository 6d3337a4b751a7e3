// Gives each task its part of one shard.
#include "launch/shard_jobs.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <utility>

#include "support/class_names.hpp"
#include "support/error.hpp"
#include "support/hash_map.hpp"

namespace afv::launch {
namespace {

/// The shard of each planned class of a module.
using ShardsOfClasses = std::map<std::string_view, size_t>;

ShardPart partOf(const ShardsOfClasses& shards, size_t shard) {
  ShardPart part;
  size_t firstShard = shards.empty() ? 0 : shards.begin()->second;
  for (const auto& [name, index] : shards) {
    (index == shard ? part.ownClasses : part.classesOfOthers).emplace(name);
    firstShard = std::min(firstShard, index);
  }
  part.takesRest = firstShard == shard;
  return part;
}

void addBatches(Job& job) {
  for (const Scope* scope : job.scopesOfTask) {
    std::vector<NodeIndex> tests;
    for (NodeIndex index = 0; index < scope->nodes.size(); ++index) {
      const TestNode& node = scope->nodes[index];
      if (node.kind == NodeKind::Test && node.runs() && job.shard->takes(topLevelOf(node.startedClass().name)))
        tests.push_back(index);
    }
    if (!tests.empty()) job.batches.push_back(batchOf(*scope, std::move(tests)));
  }
}

bool isAskedFor(const TestTask& task, const ShardPlan& plan) {
  return task.profile.empty() && !task.isSkipped && !task.command.empty() &&
         (plan.tasks.empty() || std::ranges::count(plan.tasks, task.name) > 0);
}

}  // namespace

std::vector<Job> jobsOfShard(const Analysis& analysis, const ShardPlan& plan, size_t shard) {
  HashMap<std::string_view, ShardsOfClasses> shardsByModule;
  for (size_t index = 0; index < plan.shards.size(); ++index)
    for (const ShardClass& type : plan.shards[index].classes) shardsByModule[type.module][type.name] = index;
  std::map<std::pair<std::string_view, std::string_view>, std::vector<const Scope*>> scopesByTask;
  for (const Scope& scope : analysis.scopes) scopesByTask[{scope.module, scope.task}].push_back(&scope);

  std::vector<Job> jobs;
  for (const Module& module : analysis.modules) {
    const ShardPart part = partOf(shardsByModule[module.path], shard);
    for (const TestTask& task : module.tasks) {
      if (!isAskedFor(task, plan)) continue;
      Job job{.number = jobs.size(), .module = &module, .task = &task};
      job.scopesOfTask = scopesByTask[{module.path, task.name}];
      job.shard = part;
      // Otherwise any TestNG in that JVM is one that a test has started.
      const bool startsTestNg =
          task.testngRunner != TestNgRunner::None || runsFramework(job.scopesOfTask, Framework::TestNg);
      job.hasListener = startsTestNg && takesListener(task);
      addBatches(job);
      if (job.batches.empty() && !part.takesRest) continue;
      if (!job.hasListener && !part.classesOfOthers.empty() && runsFramework(job.scopesOfTask, Framework::TestNg))
        throw UserError(fmt::format("{} has TestNG {}, and running a shard needs 6.8 or later", module.buildFile,
                                    task.testngVersion));
      jobs.push_back(std::move(job));
    }
  }
  return jobs;
}

}  // namespace afv::launch
