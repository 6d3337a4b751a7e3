#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include "model/analysis.hpp"
#include "results/find/glob_search.hpp"
#include "results/results.hpp"

namespace afv::results {

/// A bit for each of the first 32 of Module::tasks, as in TestNode::runningTasks.
using TaskSet = uint32_t;

/// The tasks of the module for which `isWanted(task)` holds.
TaskSet tasksWhere(const Module& module, const auto& isWanted) {
  TaskSet tasks = 0;
  for (size_t index = 0; index < module.tasks.size() && index < 32; ++index)
    if (isWanted(module.tasks[index])) tasks |= TaskSet{1} << index;
  return tasks;
}

struct ReportFile : FoundFile {
  std::string folder;  ///< The same for all files that one task writes.
  std::string home;    ///< The folder that holds its `target` or `build`, or else `module`.
  std::string module;  ///< The nearest folder with a build file, or the root.
  TaskSet tasks = 0;   ///< Those of the module that write to the folder.
  bool isOfGradle = false;
  bool isOutsideBuild = false;  ///< An IDE or TestNG's command line wrote it, so it may stand in for any task's.
  bool isCopy = false;          ///< Its task's folder was copied here, as from a CI job, with the path that led to it.
  std::string job;              ///< For such a copy of the last run: the folders before that path, as `shard-2/`.
};

/// Tells which module and task wrote a file.
class ReportPlaces {
 public:
  ReportPlaces(const Request& request, const Analysis& analysis);

  ReportFile locate(FoundFile found);

  /// The report folders that the tasks name, but for those that the default globs cover.
  std::vector<std::string> unusualFolders() const;

 private:
  void place(ReportFile& file);
  void placeAsCopy(ReportFile& file) const;
  void assignToTasks(ReportFile& file, std::string_view reportFolder) const;
  std::string moduleAround(const std::string& folder);

  const Request& request_;
  std::string root_;
  std::map<std::string, std::string> modules_;
  std::map<std::string, const Module*, std::less<>> writers_;  ///< By report folder; null if several modules share it.
};

}  // namespace afv::results
