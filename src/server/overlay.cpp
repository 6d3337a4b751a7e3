#include "server/overlay.hpp"

#include <algorithm>
#include <chrono>
#include <filesystem>
#include <set>
#include <utility>

#include "results/results.hpp"
#include "support/paths.hpp"

namespace afv::server {
namespace {

bool isInAny(std::string_view file, const std::vector<std::string>& folders) {
  return std::ranges::any_of(folders, [&](const std::string& folder) { return isWithin(file, folder); });
}

bool areAllIn(const std::vector<std::string>& files, const std::vector<std::string>& folders) {
  return std::ranges::all_of(files, [&](const std::string& file) { return isInAny(file, folders); });
}

/// Keeps the outcomes of the flows' own classes and of their context, and the failures that blocked any of them.
void cutDown(TestRunData& run, const Flows& flows) {
  std::set<std::pair<std::string_view, std::string_view>> kept;
  for (const Scope& scope : flows.analysis.scopes)
    for (const TestNode& node : scope.nodes)
      kept.emplace(scope.module, node.isContext ? node.id.text() : node.className());
  const auto isKept = [&](const TestOutcome& outcome) {
    return kept.contains({outcome.module, outcome.id.text()}) ||
           kept.contains({outcome.module, outcome.id.className()}) ||
           (outcome.isOutsideScopes && isInAny(outcome.reportFile, flows.files));
  };
  for (const TestOutcome& outcome : run.outcomes)
    if (!outcome.blockedBy.empty() && isKept(outcome)) kept.emplace(outcome.module, outcome.blockedBy.text());

  std::set<std::string_view> reports;
  for (Outcomes* outcomes : {&run.outcomes, &run.setupFailures, &run.unmatchedFailures}) {
    std::erase_if(*outcomes, [&](const TestOutcome& outcome) { return !isKept(outcome); });
    for (const TestOutcome& outcome : *outcomes) reports.insert(outcome.reportFile);
  }
  std::erase_if(run.reportFiles, [&](const std::string& file) { return !reports.contains(file); });
  // Only those that failed tell which class they belong to.
  run.unmatchedRows = static_cast<uint32_t>(run.unmatchedFailures.size());
}

}  // namespace

ReportScans::Scanner prepareScan(Projects& projects, const Target& target, const Flows& flows, ScanChoice& choice) {
  Project& project = projects.open(target.paths.front());
  choice.globs = globsFromRoot(projects, target, std::move(choice.globs));
  // A host declares only what the target needs.
  choice.files = target.declarations ? std::vector<std::string>() : project.contents;
  for (const std::string& file : flows.files)
    if (workspace::isXmlFile(file) || !isInAny(file, choice.files)) choice.files.push_back(file);
  Analysis analysis = choice.files == flows.files || target.declarations
                          ? flows.analysis
                          : analysis::analyse(project.workspace(), project.request(choice.files, Detail::Flows));

  results::Request request{.root = project.workspace().root(), .globs = choice.globs, .paths = choice.files};
  if (choice.notBeforeMs) {
    const std::chrono::sys_time<std::chrono::milliseconds> start{std::chrono::milliseconds(*choice.notBeforeMs)};
    request.notBefore = std::chrono::file_clock::from_sys(start);
  }
  return [request, analysis = std::move(analysis)] { return results::readLastRun(request, analysis); };
}

Overlay overlayOf(const Scan& scan, const Flows& flows) {
  Overlay overlay{scan.number, scan.run};
  if (!areAllIn(scan.files, flows.files)) cutDown(overlay.run, flows);
  return overlay;
}

std::optional<Overlay> overlayOfLastScan(ReportScans& scans, const Flows& flows) {
  const auto scan = scans.last(flows.root);
  if (!scan || !areAllIn(flows.files, scan->get().files)) return {};
  return overlayOf(scan->get(), flows);
}

}  // namespace afv::server
