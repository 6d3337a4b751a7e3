// Finds the reports that bear on a request, and applies the limits.

#include "results/find/report_files.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <chrono>
#include <map>
#include <utility>

#include "results/parse/task_logs.hpp"
#include "support/files.hpp"
#include "support/paths.hpp"
#include "support/text.hpp"

namespace afv::results {
namespace {

/// The logs in the folders of these reports and, unless the user has chosen the reports, in those of all tasks.
std::vector<FoundFile> findTaskLogs(const Request& request, const Analysis& analysis,
                                    std::span<const ReportFile> files) {
  std::map<std::string_view, bool> isOfGradleByFolder;
  for (const ReportFile& file : files)
    if (!file.isOutsideBuild) isOfGradleByFolder.emplace(file.folder, file.isOfGradle);
  for (const Module& module : analysis.modules)
    for (const TestTask& task : module.tasks)
      if (request.globs.empty() && !task.reportFolder.empty())
        isOfGradleByFolder.emplace(task.reportFolder, task.kind == TestTask::Kind::Gradle);
  std::vector<FoundFile> logs;
  for (const auto& [taskFolder, isOfGradle] : isOfGradleByFolder) {
    const std::string folder = joinPath(taskFolder, isOfGradle ? "binary" : ".");
    const std::string realFolder = toUtf8(request.root / toNativePath(folder));
    listFolder(realFolder, [&](std::string_view name, EntryKind) {
      if (!isTaskLog(name)) return;
      const std::string realPath = fmt::format("{}/{}", realFolder, name);
      if (const auto facts = factsOfFile(realPath)) logs.push_back({joinPath(folder, name), realPath, *facts});
    });
  }
  return logs;
}

bool bearsOnRequest(const ReportFile& file, const Request& request, const Analysis& analysis) {
  const auto isBelowHome = [&](const std::string& path) { return isWithin(path, file.home); };
  return !request.globs.empty() || isRequested(request, file.path) || analysis.findModule(file.module) ||
         std::ranges::any_of(request.paths, isBelowHome);
}

void applyLimits(std::vector<ReportFile>& files, TestRunData& run) {
  std::erase_if(files, [&](const ReportFile& file) {
    if (file.facts.size <= largestReport) return false;
    noteLeftOut(run, "this report was left out: " + tooLargeProblem(largestReport), file.path);
    return true;
  });
  std::ranges::sort(
      files, {}, [](const ReportFile& file) { return std::pair(-file.facts.modifiedMs, std::string_view(file.path)); });
  size_t kept = 0;
  for (uint64_t bytes = 0; kept < std::min(files.size(), mostReports); ++kept) {
    bytes += files[kept].facts.size;
    if (bytes > largestScan) break;
  }
  if (kept < files.size()) {
    const std::string limit = kept == mostReports ? counted(mostReports, "file") : "1 GiB";
    noteLeftOut(run, fmt::format("left out the oldest {}, starting with {}: one scan reads at most {}",
                                 counted(files.size() - kept, "report"), files[kept].path, limit));
    files.resize(kept);
  }
  std::ranges::sort(files, {}, &FoundFile::path);
}

}  // namespace

std::vector<std::string> defaultGlobs() {
  return {"**/target/{surefire,failsafe}-reports/TEST-*.xml",
          "**/target/{surefire,failsafe}-reports/**/testng-results.xml",
          "**/build/test-results/**/TEST-*.xml",
          "**/build/reports/tests/**/testng-results.xml",
          "**/test-output/**/testng-results.xml",
          "Test Results - *.xml"};
}

bool isRequested(const Request& request, std::string_view file) {
  return std::ranges::any_of(request.paths,
                             [&](const std::string& path) { return path == "." || isWithin(file, path); });
}

void noteLeftOut(TestRunData& run, std::string message, std::string file) {
  run.gaps.push_back({.sentence = "Some reports were left out, so results may be missing.", .file = file});
  run.diagnostics.push_back({.code = "reports-left-out",
                             .severity = Severity::Warning,
                             .message = std::move(message),
                             .file = std::move(file)});
}

std::vector<ReportFile> findReports(const Request& request, const Analysis& analysis, TestRunData& run) {
  namespace chrono = std::chrono;
  using namespace std::chrono_literals;
  ReportPlaces places(request, analysis);
  run.searchedGlobs = request.globs.empty() ? defaultGlobs() : request.globs;
  if (request.globs.empty())
    for (const std::string& folder : places.unusualFolders())
      for (const char* files : {"/TEST-*.xml", "/testng-results.xml", "/*/testng-results.xml"})
        run.searchedGlobs.push_back(folder + files);
  run.searchedGlobs.insert(run.searchedGlobs.end(), request.moreGlobs.begin(), request.moreGlobs.end());
  // The globs can end up in a page, which must not tell where the root is.
  for (std::string& glob : run.searchedGlobs)
    if (isWithin(glob, toUtf8(request.root))) glob = relativePath(toNativePath(glob), request.root);
  GlobMatches search = searchFiles(request.root, run.searchedGlobs);
  for (const std::string& problem : search.problems) noteLeftOut(run, "cannot look for reports in " + problem);
  const auto start = request.notBefore ? chrono::file_clock::to_sys(*request.notBefore).time_since_epoch() : 0s;
  std::vector<ReportFile> files;
  const auto add = [&](FoundFile& found) {
    if (request.notBefore && chrono::milliseconds(found.facts.modifiedMs) < chrono::floor<chrono::milliseconds>(start))
      return;
    ReportFile file = places.locate(std::move(found));
    // What lies outside the root, as an IDE's history does, tells its module only by its rows.
    if (!isWithin(file.path, ".") || bearsOnRequest(file, request, analysis)) files.push_back(std::move(file));
  };
  for (FoundFile& found : search.files)
    if (!isTaskLog(found.path)) add(found);
  for (FoundFile& found : findTaskLogs(request, analysis, files)) add(found);
  applyLimits(files, run);
  return files;
}

}  // namespace afv::results
