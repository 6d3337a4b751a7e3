#pragma once

#include <map>
#include <span>
#include <string_view>
#include <vector>

#include "results/join/merge.hpp"

namespace afv::results {

/// What the files in one report folder tell of the tasks that write to it.
struct RanTasks {
  const Module* module = nullptr;  ///< Null if the analysis lacks it.
  TaskSet tasks = 0;               ///< Those that the last run there was of; none if no task is known to write there.
  bool isCurrent = false;          ///< Not all of its files are from an older run.
  bool isKept = false;    ///< The last run there was one of `run`, which keeps the earlier results that still hold.
  bool hasEnded = false;  ///< It holds a file that is written only once all tests have run.
  /// Those with a whole report that has no rows, as Surefire 3.5 writes one when an assumption stops `@BeforeAll`.
  std::vector<std::string_view> emptyClasses;
};

/// By ReportFile::folder.
using RanTasksByFolder = std::map<std::string_view, RanTasks>;

RanTasksByFolder findRanTasks(std::span<const FileResults> files, const MergedResults& merged,
                              const Analysis& analysis);

}  // namespace afv::results
