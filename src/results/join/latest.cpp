// Chooses for each class one report of each folder, and marks the reports of older runs.

#include "results/join/latest.hpp"

#include <algorithm>
#include <functional>
#include <map>
#include <tuple>
#include <utility>

namespace afv::results {
namespace {

constexpr int64_t nativeHeadStartMs = 60'000;
// A longer pause than this between two files ends a run. Between tasks and modules a build also compiles.
constexpr int64_t longestPauseInTaskMs = 120'000;
constexpr int64_t longestPauseInBuildMs = 900'000;

using Files = std::vector<FileResults*>;

int64_t modifiedAt(const FileResults& results) { return results.file.facts.modifiedMs; }

bool haveOneClock(const FileResults& a, const FileResults& b) {
  return a.facts.start && b.facts.start && a.facts.start->zone == b.facts.start->zone;
}

/// The file that gives a class its results, among those of one folder that hold it.
const FileResults* bestFileOf(std::span<const ClassResults* const> copies) {
  const bool hasIntact = std::ranges::any_of(copies, [](const auto* copy) { return copy->file->facts.damage.empty(); });
  const FileResults* native = nullptr;
  const FileResults* other = nullptr;
  for (const ClassResults* copy : copies) {
    if (hasIntact && !copy->file->facts.damage.empty()) continue;
    const FileResults*& best = copy->file->facts.kind == ReportKind::Native ? native : other;
    if (!best || isNewer(*copy->file, *best)) best = copy->file;
  }
  return !native || (other && modifiedAt(*other) > modifiedAt(*native) + nativeHeadStartMs) ? other : native;
}

/// Walks back from the newest file, and marks all files before the first long pause.
void markBeforePause(Files files, int64_t longestPauseMs) {
  const bool hasTimestamps =
      std::ranges::all_of(files, [&](const auto* file) { return haveOneClock(*file, *files[0]); });
  const auto endOf = [&](const FileResults* file) {
    return hasTimestamps ? file->facts.start->milliseconds + file->facts.durationMs : modifiedAt(*file);
  };
  std::ranges::sort(files, std::greater<>(), endOf);
  int64_t runStart = endOf(files.front());
  for (FileResults* file : files) {
    if (endOf(file) >= runStart - longestPauseMs) {
      runStart = std::min(runStart, endOf(file) - file->facts.durationMs);
    } else {
      file->isFromOlderRun = true;
      file->ageSeconds = static_cast<uint32_t>((endOf(files.front()) - endOf(file)) / 1000);
    }
  }
}

/// Returns the files that count, having marked those of older runs by their times.
Files usableFiles(std::span<FileResults> files) {
  std::map<std::string_view, Files> folders;
  for (FileResults& file : files)
    if (!file.classes.empty()) folders[file.file.folder].push_back(&file);
  Files usable;
  for (auto& [name, folder] : folders) {
    const auto isCopy = [](const FileResults* file) { return file->facts.kind == ReportKind::TestNgCopy; };
    if (!std::ranges::all_of(folder, isCopy)) std::erase_if(folder, isCopy);
    // Gradle empties a task's folder before it writes, and its files have timestamps.
    if (!std::ranges::all_of(folder, [](const FileResults* file) { return file->facts.start.has_value(); }))
      markBeforePause(folder, longestPauseInTaskMs);
    usable.insert(usable.end(), folder.begin(), folder.end());
  }
  if (!usable.empty()) markBeforePause(usable, longestPauseInBuildMs);
  return usable;
}

}  // namespace

bool isNewer(const FileResults& a, const FileResults& b) {
  if (haveOneClock(a, b) && a.facts.start->milliseconds != b.facts.start->milliseconds)
    return a.facts.start->milliseconds > b.facts.start->milliseconds;
  return modifiedAt(a) > modifiedAt(b);
}

std::vector<const ClassResults*> chooseClasses(std::span<FileResults> files) {
  const Files usable = usableFiles(files);
  std::vector<const ClassResults*> all;
  for (const FileResults* file : usable)
    for (const ClassResults& results : file->classes) all.push_back(&results);
  const auto keyOf = [](const ClassResults* results) {
    return std::tie(results->classId, results->module, results->file->file.folder, results->variant);
  };
  std::ranges::sort(all, [&](const ClassResults* a, const ClassResults* b) {
    return std::pair(keyOf(a), std::pair(a->file, a)) < std::pair(keyOf(b), std::pair(b->file, b));
  });

  std::vector<const ClassResults*> chosen;
  for (auto first = all.begin(); first != all.end();) {
    const auto last = std::find_if(first, all.end(), [&](const auto* other) { return keyOf(other) != keyOf(*first); });
    const FileResults* best = bestFileOf({first, last});
    const bool hasFileOfClass = std::any_of(first, last, [](const ClassResults* copy) {
      return copy->file->facts.kind == ReportKind::JUnitStyle && !copy->file->facts.isTestSuite;
    });
    for (; first != last; ++first) {
      FileResults& file = files[static_cast<size_t>((*first)->file - files.data())];
      if (&file == best) chosen.push_back(*first);
      // However close their times, Surefire's file of all classes and its file of one class are of two runs.
      if (file.facts.isTestSuite && hasFileOfClass && &file != best) file.isFromOlderRun = true;
    }
  }
  return chosen;
}

}  // namespace afv::results
