// Goes from the path of a report to its module and its tasks.

#include "results/find/report_places.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <utility>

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

}  // namespace

ReportPlaces::ReportPlaces(const Request& request, const Analysis& analysis)
    : request_(request), root_(toUtf8(request.root)) {
  for (const Module& module : analysis.modules) {
    for (const TestTask& task : module.tasks) {
      if (task.reportFolder.empty()) continue;
      const Module*& writer = writers_.try_emplace(task.reportFolder, &module).first->second;
      if (writer != &module) writer = nullptr;
    }
  }
}

std::vector<std::string> ReportPlaces::unusualFolders() const {
  std::vector<std::string> folders;
  for (const auto& [folder, writer] : writers_) {
    const std::string path = '/' + folder;
    if (!path.ends_with("/target/surefire-reports") && !path.ends_with("/target/failsafe-reports") &&
        !contains(path, "/build/test-results/"))
      folders.push_back(folder);
  }
  return folders;
}

ReportFile ReportPlaces::locate(FoundFile found) {
  ReportFile file{std::move(found)};
  place(file);
  // A task's folder may lie anywhere, even within another's. Some of its files lie one folder further down.
  const std::string_view folder = folderOf(file.path);
  auto writer = writers_.find(folder);
  if (writer == writers_.end() && !fileNameOf(file.path).starts_with("TEST-")) writer = writers_.find(folderOf(folder));
  if (writer == writers_.end()) writer = writers_.find(file.folder);
  if (writer == writers_.end()) {
    placeAsCopy(file);
  } else if (writer->second) {
    file.folder = writer->first;
    assignToTasks(file, writer->first);
  }
  return file;
}

/// `shard-2/web/target/surefire-reports` is a copy of the longest task folder that it ends with.
void ReportPlaces::placeAsCopy(ReportFile& file) const {
  if (request_.globs.empty()) return;
  for (std::string_view end = file.folder; contains(end, "/");) {
    end.remove_prefix(end.find('/') + 1);
    const auto writer = writers_.find(end);
    if (writer == writers_.end() || !writer->second) continue;
    // Sources beside it show that it is the own folder of a module which was not analysed.
    if (!request_.isArchived && file.home != "." && modifiedMsOf(joinPath(root_, file.home + "/src")) > 0) return;
    file.isCopy = true;
    if (!request_.isArchived) file.job = file.folder.substr(0, file.folder.size() - end.size());
    assignToTasks(file, end);
    return;
  }
}

void ReportPlaces::assignToTasks(ReportFile& file, std::string_view reportFolder) const {
  const Module& module = *writers_.find(reportFolder)->second;
  file.home = file.module = module.path;
  file.tasks = tasksWhere(module, [&](const TestTask& task) { return task.reportFolder == reportFolder; });
  file.isOfGradle = module.tool == BuildTool::Gradle;
  file.isOutsideBuild = false;
}

void ReportPlaces::place(ReportFile& file) {
  const std::string path = '/' + file.path;
  for (const ReportFolder& usual : reportFolders) {
    const size_t start = path.rfind(usual.folders);
    if (start == std::string::npos) continue;
    const std::string above = start == 0 ? "." : path.substr(1, start - 1);
    const std::string_view below = std::string_view(path).substr(start + usual.folders.size());
    const std::string_view task = contains(below, "/") ? below.substr(0, below.find('/')) : "";
    file.folder = joinPath(above, usual.hasTasks ? fmt::format("build/test-results/{}", task)
                                                 : std::string(usual.folders.substr(1, usual.folders.size() - 2)));
    file.isOfGradle = usual.hasTasks;
    file.isOutsideBuild = !usual.isInModule;
    file.module = moduleAround(above);
    file.home = usual.isInModule ? above : file.module;
    return;
  }
  const std::string_view folder = folderOf(file.path);
  file.folder = fileNameOf(folder) == "junitreports" ? folderOf(folder) : folder;
  file.home = file.module = moduleAround(file.folder);
}

std::string ReportPlaces::moduleAround(const std::string& folder) {
  if (request_.isArchived || folder == "." || folder.empty() || !isWithin(folder, ".")) return ".";
  if (const auto known = modules_.find(folder); known != modules_.end()) return known->second;
  const bool isModule = std::ranges::any_of(workspace::buildFileNames, [&](std::string_view name) {
    return factsOfFile(fmt::format("{}/{}/{}", root_, folder, name)).has_value();
  });
  return modules_[folder] = isModule ? folder : moduleAround(std::string(folderOf(folder)));
}

}  // namespace afv::results
