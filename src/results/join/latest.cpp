// Chooses for each class one report of each folder.

#include "results/join/latest.hpp"

#include <algorithm>
#include <cstdlib>
#include <map>
#include <tuple>
#include <utility>

#include "results/join/older_runs.hpp"

namespace afv::results {
namespace {

constexpr int64_t nativeHeadStartMs = 60'000;

using Files = std::vector<FileResults*>;

int64_t modifiedAt(const FileResults& results) { return results.file.facts.modifiedMs; }

/// By their own timestamps if those can be compared, and else by their modification times.
bool isNewer(const FileResults& a, const FileResults& b) {
  if (haveOneClock(a, b) && a.facts.start->milliseconds != b.facts.start->milliseconds)
    return a.facts.start->milliseconds > b.facts.start->milliseconds;
  return modifiedAt(a) > modifiedAt(b);
}

/// Surefire can write a class's rows so far into several files, whose order a copy does not keep.
bool isBetterCopy(const ClassResults& a, const ClassResults& b) {
  constexpr int64_t sameRunMs = 1000;
  const bool areOfOneRun = !a.file->facts.start && std::abs(modifiedAt(*a.file) - modifiedAt(*b.file)) < sameRunMs &&
                           a.file->facts.isTestSuite == b.file->facts.isTestSuite;
  return areOfOneRun && a.rows.total != b.rows.total ? a.rows.total > b.rows.total : isNewer(*a.file, *b.file);
}

/// The file that gives a class its results, among those of one folder that hold it.
const FileResults* bestFileOf(std::span<const ClassResults* const> copies) {
  const auto rankOf = [](const ClassResults* copy) {
    return std::pair(!copy->file->isFromOlderRun, copy->file->facts.damage.empty());
  };
  const auto bestRank = rankOf(std::ranges::max(copies, {}, rankOf));
  const ClassResults* native = nullptr;
  const ClassResults* other = nullptr;
  for (const ClassResults* copy : copies) {
    if (rankOf(copy) != bestRank) continue;
    const ClassResults*& best = copy->file->facts.kind == ReportKind::Native ? native : other;
    if (!best || isBetterCopy(*copy, *best)) best = copy;
  }
  if (!native || !other) return (native ? native : other)->file;
  return modifiedAt(*other->file) > modifiedAt(*native->file) + nativeHeadStartMs ? other->file : native->file;
}

/// TestNG's own file knows no `reportNameSuffix`. It is of the execution whose file was written along with it.
void adoptSuffix(FileResults& native, const Files& folder) {
  const ClassResults* nearest = nullptr;
  int64_t distance = nativeHeadStartMs;
  for (const FileResults* file : folder) {
    const int64_t apart = std::abs(modifiedAt(*file) - modifiedAt(native));
    if (file->facts.kind != ReportKind::JUnitStyle || apart > distance) continue;
    nearest = &file->classes.front();
    distance = apart;
  }
  if (!nearest || nearest->suffix.empty()) return;
  for (ClassResults& results : native.classes)
    std::tie(results.variant, results.suffix) = std::pair(nearest->variant, nearest->suffix);
}

Files usableFiles(std::span<FileResults> files) {
  std::map<std::string_view, Files> folders;
  for (FileResults& file : files)
    if (!file.classes.empty() && !(file.isLog() && file.isFromOlderRun)) folders[file.file.folder].push_back(&file);
  Files usable;
  for (auto& [name, folder] : folders) {
    const auto isCopy = [](const FileResults* file) { return file->facts.kind == ReportKind::TestNgCopy; };
    if (!std::ranges::all_of(folder, isCopy)) std::erase_if(folder, isCopy);
    for (FileResults* file : folder)
      if (file->facts.kind == ReportKind::Native) adoptSuffix(*file, folder);
    usable.insert(usable.end(), folder.begin(), folder.end());
  }
  return usable;
}

}  // namespace

std::vector<const ClassResults*> chooseClasses(std::span<FileResults> files) {
  std::vector<const ClassResults*> all;
  for (const FileResults* file : usableFiles(files))
    for (const ClassResults& results : file->classes) all.push_back(&results);
  // What `run` has kept is no copy of a report, and is compared method by method.
  const auto keyOf = [](const ClassResults* results) {
    return std::tie(results->classId, results->module, results->file->file.folder, results->variant,
                    results->file->kept);
  };
  std::ranges::sort(all, [&](const ClassResults* a, const ClassResults* b) {
    return std::pair(keyOf(a), std::pair(a->file, a)) < std::pair(keyOf(b), std::pair(b->file, b));
  });

  std::vector<const ClassResults*> chosen;
  for (auto first = all.begin(); first != all.end();) {
    const auto last = std::find_if(first, all.end(), [&](const auto* other) { return keyOf(other) != keyOf(*first); });
    const FileResults* best = bestFileOf({first, last});
    const bool hasFileOfClass = std::any_of(first, last, [](const ClassResults* copy) {
      return copy->file->facts.kind == ReportKind::JUnitStyle && !copy->file->facts.isTestSuite &&
             !copy->file->isFromOlderRun;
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
