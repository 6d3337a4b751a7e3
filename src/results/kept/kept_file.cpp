// Reads and writes the file in which `run` keeps results. docs/run.md describes its format, which users' disks hold:
// a change to it needs a new version, and the old ones must still be read.
#include "results/kept/kept_file.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <filesystem>
#include <fstream>
#include <nlohmann/json.hpp>
#include <system_error>

#include "results/find/report_files.hpp"
#include "support/error.hpp"
#include "support/files.hpp"
#include "support/glob.hpp"
#include "support/hash_map.hpp"
#include "support/json_writer.hpp"
#include "support/long_paths.hpp"
#include "support/paths.hpp"
#include "support/text.hpp"

namespace afv::results {
namespace {

constexpr int formatVersion = 1;
/// In the order of Status.
constexpr std::array<std::string_view, 3> statusNames = {"pass", "fail", "skip"};

void writeRow(JsonWriter& json, const KeptRow& row) {
  json.field("class", row.className);
  json.field("method", row.method);
  json.fieldUnlessEmpty("suite", row.suiteName);
  json.fieldUnlessEmpty("test", row.testName);
  json.field("status", statusNames.at(static_cast<size_t>(row.status)));
  if (row.isConfig) json.field("configuration", true);
  if (row.isAttempt) json.field("retried", true);
  if (row.microseconds >= 0) json.field("microseconds", row.microseconds);
  json.fieldUnlessEmpty("type", row.type);
  json.fieldUnlessEmpty("message", row.message);
  json.fieldUnlessEmpty("trace", row.trace);
  json.fieldUnlessEmpty("scenario", row.scenario);
  json.fieldUnlessEmpty("skippedFor", row.skippedFor);
}

KeptRow readRow(const nlohmann::json& row) {
  const auto* status = std::ranges::find(statusNames, row.at("status").get<std::string>());
  if (status == statusNames.end()) throw UserError("it has a status that is none of pass, fail and skip");
  return {.className = row.at("class"),
          .method = row.at("method"),
          .suiteName = row.value("suite", ""),
          .testName = row.value("test", ""),
          .status = static_cast<Status>(status - statusNames.begin()),
          .isConfig = row.value("configuration", false),
          .isAttempt = row.value("retried", false),
          .microseconds = row.value("microseconds", int64_t{-1}),
          .type = row.value("type", ""),
          .message = row.value("message", ""),
          .trace = row.value("trace", ""),
          .scenario = row.value("scenario", ""),
          .skippedFor = row.value("skippedFor", "")};
}

bool asksForReportsOf(const Request& request, const TestTask& task) {
  const std::string report = joinPath(task.reportFolder, "TEST-x.xml");
  return request.globs.empty() || std::ranges::any_of(request.globs, [&](const std::string& glob) {
           return matchesGlob(glob, isAbsolute(glob) ? joinPath(toUtf8(request.root), report) : report);
         });
}

}  // namespace

std::string keptFileOf(const TestTask& task) {
  std::string name = task.name;
  std::ranges::replace_if(name, [](char letter) { return contains(R"(/\:*?"<>|)", {&letter, 1}); }, '_');
  // Gradle empties the folder of a task's reports whenever the task runs.
  const std::string_view folder = task.kind == TestTask::Kind::Gradle ? folderOf(task.reportFolder) : task.reportFolder;
  return joinPath(folder, fmt::format("autoflowview-{}.json", name));
}

std::string keptFileText(const KeptReport& report) {
  std::string text;
  JsonWriter json(text);
  json.object([&] {
    json.field("formatVersion", formatVersion);
    json.field("writtenMs", report.writtenMs);
    json.key("runs").array(report.parts, [&](const KeptPart& part) {
      json.object([&] {
        json.field("task", part.task);
        json.field("timeMs", part.timeMs);
        if (part.isFromOlderRun) json.field("older", true);
        json.fieldUnlessEmpty("whyIncomplete", part.whyIncomplete);
        json.key("rows").array(part.rows, [&](const KeptRow& row) { json.object([&] { writeRow(json, row); }); });
      });
    });
  });
  return text + '\n';
}

KeptReport parseKeptFile(std::string_view text) try {
  const nlohmann::json file = nlohmann::json::parse(text);
  if (file.at("formatVersion") != formatVersion) throw UserError("a later release of Auto Flow View wrote it");
  KeptReport report{.writtenMs = file.at("writtenMs")};
  for (const nlohmann::json& run : file.at("runs")) {
    KeptPart& part = report.parts.emplace_back(KeptPart{.task = run.at("task"),
                                                        .timeMs = run.at("timeMs"),
                                                        .isFromOlderRun = run.value("older", false),
                                                        .whyIncomplete = run.value("whyIncomplete", "")});
    for (const nlohmann::json& row : run.at("rows")) part.rows.push_back(readRow(row));
  }
  return report;
} catch (const nlohmann::json::exception&) {
  throw UserError("it is damaged; delete it, or run the tests again");
}

std::optional<KeptReport> readKeptFile(const std::string& root, const Module& module, const TestTask& task) {
  const std::string path = keptFileOf(task);
  const std::filesystem::path file = toNativePath(joinPath(root, path));
  if (std::error_code ignored; task.reportFolder.empty() || !std::filesystem::exists(ofAnyLength(file), ignored))
    return std::nullopt;
  const FileText content = readFile(file, largestReport);
  if (!content.ok()) throw UserError(content.problem);
  KeptReport report = parseKeptFile(content.text);
  report.path = validUtf8(path);
  report.module = module.path;
  return report;
}

std::string writeKeptFile(const std::string& root, const KeptReport& report) {
  const std::filesystem::path file = toNativePath(joinPath(root, report.path));
  const std::filesystem::path draft = file.parent_path() / fmt::format("autoflowview-{}.tmp", report.writtenMs);
  std::error_code problem;
  std::filesystem::create_directories(ofAnyLength(file.parent_path()), problem);
  if (!problem && !(std::ofstream(ofAnyLength(draft), std::ios::binary) << keptFileText(report)).flush())
    problem = std::make_error_code(std::errc::io_error);
  if (!problem) std::filesystem::rename(ofAnyLength(draft), ofAnyLength(file), problem);
  if (std::error_code ignored; problem) std::filesystem::remove(ofAnyLength(draft), ignored);
  return problem ? problem.message() : "";
}

std::vector<KeptReport> findKeptReports(const Request& request, const Analysis& analysis, TestRunData& run) {
  using std::chrono::milliseconds;
  const int64_t notBeforeMs =
      !request.notBefore
          ? 0
          : floor<milliseconds>(std::chrono::file_clock::to_sys(*request.notBefore)).time_since_epoch().count();
  const std::string root = toUtf8(request.root);
  std::vector<KeptReport> reports;
  HashSet<std::string> seen;
  for (const Module& module : analysis.modules) {
    for (const TestTask& task : module.tasks) {
      if (!asksForReportsOf(request, task) || !seen.insert(keptFileOf(task)).second) continue;
      try {
        std::optional<KeptReport> report = readKeptFile(root, module, task);
        if (!report) continue;
        std::erase_if(report->parts, [&](const KeptPart& part) { return part.timeMs < notBeforeMs; });
        reports.push_back(std::move(*report));
      } catch (const UserError& error) {
        noteLeftOut(run, fmt::format("the results that `run` kept here were left out: {}", error.what()),
                    keptFileOf(task));
      }
    }
  }
  return reports;
}

}  // namespace afv::results
