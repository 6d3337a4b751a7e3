#pragma once

#include <string>
#include <vector>

#include "features/run.hpp"
#include "model/shard_plan.hpp"

namespace afv::features {

struct SplitChoice {
  size_t count = 1;
  const TestRunData* durations = nullptr;
  bool freesOrder = false;
  std::vector<std::string> tasks;  ///< Names of the test tasks to divide; empty for all.
};

/// What `split` and `run --shard` divide: the build that would run in the target's folder.
struct ShardSources {
  RunSources sources;
  std::vector<std::string> otherBuilds;  ///< The folders of separate builds inside it, which were left out.
};

/// Throws ExplainedError if there are no tests.
ShardSources getShardSources(Project& project, const RunPlace& place);

/// Divides what the build runs of the sources' modules. Throws UserError if it runs nothing, or lacks a named task.
ShardPlan getShardPlan(const RunSources& sources, const SplitChoice& choice);

/// Whether a machine that has downloaded more may see other tests or dependencies, and so come to another plan.
bool lacksDownloads(const RunSources& sources);

/// Takes up the JSON of an earlier `split`. Throws UserError, with a phrase, if the text is none.
ShardPlan getSavedShardPlan(const RunSources& sources, std::string_view json);

/// The build commands of one shard, whose index counts from 0.
PreparedRun planShard(Project& project, const RunSources& sources, const ShardPlan& plan, size_t shard,
                      uint16_t debugPort = 0);

struct NamedText {
  std::string name;
  std::string text;
};

/// A testng.xml for each shard and module, for those who start TestNG by themselves.
std::vector<NamedText> getShardSuiteFiles(const RunSources& sources, const ShardPlan& plan);

}  // namespace afv::features
