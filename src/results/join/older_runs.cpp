// Finds where the last run began: at Maven's last compilation, at the start of `run`, or after a long pause.

#include "results/join/older_runs.hpp"

#include <algorithm>
#include <functional>
#include <utility>
#include <vector>

namespace afv::results {
namespace {

// A longer pause than this between two files ends a run. Between tasks and modules a build also compiles.
constexpr int64_t longestPauseInTaskMs = 120'000;
constexpr int64_t longestPauseInBuildMs = 900'000;

using FileGroup = std::vector<FileResults*>;

void markOlder(FileResults& file, int64_t ageMs) {
  file.isFromOlderRun = true;
  file.ageSeconds = std::max(file.ageSeconds, static_cast<uint32_t>(std::max<int64_t>(ageMs, 0) / 1000));
}

/// Walks back from the newest file, and marks all files before the first long pause.
void markBeforePause(FileGroup files, int64_t longestPauseMs) {
  if (files.empty()) return;
  const bool hasTimestamps =
      std::ranges::all_of(files, [&](const auto* file) { return haveOneClock(*file, *files[0]); });
  const auto endOf = [&](const FileResults* file) {
    return hasTimestamps ? file->facts.start->milliseconds + file->facts.durationMs : file->file.facts.modifiedMs;
  };
  std::ranges::sort(files, std::greater<>(), endOf);
  int64_t runStart = endOf(files.front());
  for (FileResults* file : files) {
    if (endOf(file) >= runStart - longestPauseMs)
      runStart = std::min(runStart, file->kept ? file->ranAtMs : endOf(file) - file->facts.durationMs);
    else
      markOlder(*file, endOf(files.front()) - endOf(file));
  }
}

void markByPauses(std::span<FileResults> files) {
  std::map<std::pair<std::string_view, std::string_view>, FileGroup> byTask;
  // A job in CI may wait long for a machine, or be run again on the next day.
  std::map<std::string_view, FileGroup> byJob;
  for (FileResults& file : files) {
    if (file.classes.empty() || file.isLog() || file.isFromOlderRun) continue;
    byJob[file.file.job].push_back(&file);
    // Gradle empties a task's folder before it writes, and Surefire's executions can share one.
    if (!file.file.isOfGradle) byTask[{file.file.folder, file.classes.front().suffix}].push_back(&file);
  }
  for (const auto& [task, group] : byTask)
    if (!std::ranges::all_of(group, [](const FileResults* file) { return file->facts.start.has_value(); }))
      markBeforePause(group, longestPauseInTaskMs);
  for (const auto& [job, group] : byJob) markBeforePause(group, longestPauseInBuildMs);
}

/// When the files of one folder were written.
struct FolderTimes {
  int64_t lastReportMs = 0;
  int64_t keptStartMs = 0;  ///< When the last run that `run` has recorded began.
  bool hasCurrentReport = false;
};

/// When the module's last build began; 0 if that is not known, or if that build was not meant to run tests.
int64_t buildStartOf(const FileResults& file, const TracesByModule& traces, int64_t lastFileMs) {
  const auto found = file.file.tasks == 0 || file.file.isCopy ? traces.end() : traces.find(file.file.module);
  if (found == traces.end()) return 0;
  const BuildTraces& build = found->second;
  return build.compiledMs == 0 || (build.isPackaged && lastFileMs < build.compiledMs) ? 0 : build.compiledMs;
}

}  // namespace

bool haveOneClock(const FileResults& a, const FileResults& b) {
  return a.facts.start && b.facts.start && a.facts.start->zone == b.facts.start->zone;
}

void markOlderRuns(std::span<FileResults> files, const TracesByModule& traces) {
  constexpr int64_t shortestPauseBetweenBuildsMs = 1000;
  markByPauses(files);
  std::map<std::string_view, FolderTimes> folders;
  std::map<std::string_view, int64_t> lastFileOfModule;
  for (const FileResults& file : files) {
    const int64_t modifiedMs = file.file.facts.modifiedMs;
    FolderTimes& times = folders[file.file.folder];
    if (file.kept && !file.kept->isFromOlderRun) times.keptStartMs = std::max(times.keptStartMs, file.ranAtMs);
    if (!file.kept && !file.isLog()) times.lastReportMs = std::max(times.lastReportMs, modifiedMs);
    times.hasCurrentReport = times.hasCurrentReport || (!file.isLog() && !file.isFromOlderRun);
    int64_t& last = lastFileOfModule[file.file.module];
    if (file.file.tasks != 0) last = std::max(last, modifiedMs);
  }
  for (FileResults& file : files) {
    const int64_t modifiedMs = file.file.facts.modifiedMs;
    const FolderTimes& times = folders[file.file.folder];
    const int64_t buildStartMs = buildStartOf(file, traces, lastFileOfModule[file.file.module]);
    if (modifiedMs + shortestPauseBetweenBuildsMs < buildStartMs) markOlder(file, buildStartMs - file.ranAtMs);
    if (modifiedMs < times.keptStartMs) markOlder(file, times.keptStartMs - file.ranAtMs);
    if (file.kept && modifiedMs < times.lastReportMs) markOlder(file, times.lastReportMs - file.ranAtMs);
    if (!file.isLog() || modifiedMs >= times.lastReportMs) continue;
    // Gradle writes its log before the reports. A fork's dump can also precede the reports of other forks.
    if (file.file.isOfGradle ? !times.hasCurrentReport : buildStartMs == 0 && file.file.path.ends_with(".dump"))
      file.isFromOlderRun = true;
  }
}

}  // namespace afv::results
