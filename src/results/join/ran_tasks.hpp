#pragma once

#include <map>
#include <span>
#include <string_view>
#include <vector>

#include "results/join/merge.hpp"
#include "results/join/older_runs.hpp"

namespace afv::results {

/// What the files in one report folder tell of the tasks that write to it.
struct RanTasks {
  const Module* module = nullptr;  ///< Null if the analysis lacks it.
  TaskSet tasks = 0;               ///< Those that the last run there was of; none if no task is known to write there.
  bool isCurrent = false;          ///< Not all of its files are from an older run.
  bool isKept = false;    ///< The last run there was one of `run`, which keeps the earlier results that still hold.
  bool hasEnded = false;  ///< It holds a file that is written only once all tests have run.
  bool isFollowedByJar = false;  ///< The Maven build that wrote it went on, and packaged the module.
  /// If `tasks` are a profile's: those of the plain build, which would have left the same reports had it been cut
  /// short.
  TaskSet cutShortTasks = 0;
  /// Those with a whole report that has no rows, as Surefire 3.5 writes one when an assumption stops `@BeforeAll`.
  std::vector<std::string_view> emptyClasses;
};

/// By ReportFile::folder.
using RanTasksByFolder = std::map<std::string_view, RanTasks>;

/// The tasks that are not skipped when the profile is on. An empty profile stands for the plain build.
TaskSet activeTasksOf(const Module& module, std::string_view profile);

RanTasksByFolder findRanTasks(std::span<const FileResults> files, const MergedResults& merged,
                              const TracesByModule& traces, const Analysis& analysis);

}  // namespace afv::results
