// Finds the reports that bear on a request, tells which module and task wrote each, and applies the limits.

#include "results/find/report_files.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <chrono>
#include <map>
#include <utility>

#include "support/files.hpp"
#include "support/paths.hpp"
#include "support/text.hpp"
#include "workspace/root.hpp"

namespace afv::results {
namespace {

/// Where a build tool or TestNG usually writes its reports.
struct ReportFolder {
  std::string_view folders;
  bool hasTasks = false;   ///< Gradle has a folder below it for each task.
  bool isInModule = true;  ///< TestNG writes `test-output` wherever it was started.
};

constexpr std::array reportFolders = {
    ReportFolder{"/target/surefire-reports/"}, ReportFolder{"/target/failsafe-reports/"},
    ReportFolder{"/build/test-results/", true}, ReportFolder{"/build/reports/tests/", true},
    ReportFolder{"/test-output/", false, false}};

class ReportPlaces {
 public:
  explicit ReportPlaces(const std::filesystem::path& root) : root_(toUtf8(root)) {}

  ReportFile locate(FoundFile found) {
    ReportFile file{std::move(found)};
    const std::string path = '/' + file.path;
    for (const ReportFolder& usual : reportFolders) {
      const size_t start = path.rfind(usual.folders);
      if (start == std::string::npos) continue;
      const std::string above = start == 0 ? "." : path.substr(1, start - 1);
      const std::string_view below = std::string_view(path).substr(start + usual.folders.size());
      const std::string_view task = contains(below, "/") ? below.substr(0, below.find('/')) : "";
      file.folder = usual.hasTasks ? above + "/build/" + std::string(task) : above + std::string(usual.folders);
      file.isOfGradle = usual.hasTasks;
      file.module = moduleAround(above);
      file.home = usual.isInModule ? above : file.module;
      return file;
    }
    const std::string_view folder = folderOf(file.path);
    file.folder = fileNameOf(folder) == "junitreports" ? folderOf(folder) : folder;
    file.home = file.module = moduleAround(file.folder);
    return file;
  }

 private:
  std::string moduleAround(const std::string& folder) {
    if (folder == "." || folder.empty() || !isWithin(folder, ".")) return ".";
    if (const auto known = modules_.find(folder); known != modules_.end()) return known->second;
    const bool isModule = std::ranges::any_of(workspace::buildFileNames, [&](std::string_view name) {
      return factsOfFile(fmt::format("{}/{}/{}", root_, folder, name)).has_value();
    });
    return modules_[folder] = isModule ? folder : moduleAround(std::string(folderOf(folder)));
  }

  std::string root_;
  std::map<std::string, std::string> modules_;
};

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
          "**/target/{surefire,failsafe}-reports/**/testng-results.xml", "**/build/test-results/**/TEST-*.xml",
          "**/build/reports/tests/**/testng-results.xml", "**/test-output/**/testng-results.xml"};
}

bool isRequested(const Request& request, std::string_view file) {
  return std::ranges::any_of(request.paths,
                             [&](const std::string& path) { return path == "." || isWithin(file, path); });
}

void noteLeftOut(TestRunData& run, std::string message, std::string file) {
  run.isIncomplete = true;
  run.diagnostics.push_back({.code = "reports-left-out",
                             .severity = Severity::Warning,
                             .message = std::move(message),
                             .file = std::move(file)});
}

std::vector<ReportFile> findReports(const Request& request, const Analysis& analysis, TestRunData& run) {
  namespace chrono = std::chrono;
  run.searchedGlobs = request.globs.empty() ? defaultGlobs() : request.globs;
  // The globs can end up in a page, which must not tell where the root is.
  for (std::string& glob : run.searchedGlobs)
    if (isWithin(glob, toUtf8(request.root))) glob = relativePath(toNativePath(glob), request.root);
  GlobMatches search = searchFiles(request.root, run.searchedGlobs);
  for (const std::string& problem : search.problems) noteLeftOut(run, "cannot look for reports in " + problem);
  if (request.notBefore) {
    const auto start = chrono::floor<chrono::milliseconds>(chrono::file_clock::to_sys(*request.notBefore));
    std::erase_if(search.files,
                  [&](const FoundFile& file) { return file.facts.modifiedMs < start.time_since_epoch().count(); });
  }
  ReportPlaces places(request.root);
  std::vector<ReportFile> files;
  for (FoundFile& found : search.files)
    if (ReportFile file = places.locate(std::move(found)); bearsOnRequest(file, request, analysis))
      files.push_back(std::move(file));
  applyLimits(files, run);
  return files;
}

}  // namespace afv::results
