// Reads the last run: finds the reports, reads each, chooses among their results, makes an outcome for each test, and
// notes what the reports lack.

#include "results/results.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <bit>
#include <memory>
#include <set>
#include <utility>

#include "results/explain/blocked_by.hpp"
#include "results/explain/gaps.hpp"
#include "results/explain/missing_results.hpp"
#include "results/explain/never_started.hpp"
#include "results/join/latest.hpp"
#include "results/join/outcomes.hpp"
#include "results/join/roll_up.hpp"
#include "results/kept/kept_file.hpp"
#include "support/parallel.hpp"
#include "support/paths.hpp"
#include "support/text.hpp"

namespace afv::results {
namespace {

/// A part takes the place of a file in its task's folder.
void placeKeptPart(const KeptReport& report, const KeptPart& part, const Analysis& analysis, FileResults& results) {
  // An earlier part is taken to be newer than all files from before the last run, among which are its own reports.
  int64_t rankMs = report.writtenMs;
  for (const KeptPart& other : report.parts)
    if (part.isFromOlderRun && !other.isFromOlderRun) rankMs = std::min(rankMs, other.timeMs - 1);
  ReportFile& file = results.file;
  file = {{.path = report.path, .facts = {.modifiedMs = rankMs}},
          joinPath(report.path, part.task),
          report.module,
          report.module};
  const Module* module = analysis.findModule(report.module);
  const TaskSet named = module ? tasksWhere(*module, [&](const TestTask& task) { return task.name == part.task; }) : 0;
  file.isOutsideBuild = named == 0;
  if (named != 0) {
    file.folder = module->tasks[std::countr_zero(named)].reportFolder;
    file.tasks = tasksWhere(*module, [&](const TestTask& task) { return task.reportFolder == file.folder; });
    file.isOfGradle = module->tool == BuildTool::Gradle;
  }
  results.kept = &part;
  results.ranAtMs = part.timeMs;
  results.isFromOlderRun = part.isFromOlderRun;
}

std::vector<FileResults> filesToRead(const Request& request, std::span<const KeptReport> kept, const Analysis& analysis,
                                     TestRunData& run) {
  std::vector<ReportFile> reports = request.onlyKept ? std::vector<ReportFile>() : findReports(request, analysis, run);
  size_t count = reports.size();
  for (const KeptReport& report : kept) count += report.parts.size();
  std::vector<FileResults> files(count);
  auto next = files.begin();
  for (const KeptReport& report : kept)
    for (const KeptPart& part : report.parts) placeKeptPart(report, part, analysis, *next++);
  for (ReportFile& report : reports) {
    report.path = validUtf8(report.path);
    next->ranAtMs = report.facts.modifiedMs;
    (next++)->file = std::move(report);
  }
  return files;
}

void readAll(std::vector<FileResults>& files, const SourceIndex& index) {
  // Large files take turns, so that memory is bounded by the largest and not by the number of cores.
  constexpr uint64_t largestInParallel = uint64_t{4} << 20U;
  const auto isLarge = [&](const FileResults& results) { return results.file.facts.size > largestInParallel; };
  // Job 0 reads all the large files, and each other job one small file.
  parallelFor(files.size() + 1, [&](size_t job) {
    if (job == 0) {
      for (FileResults& results : files)
        if (isLarge(results)) rollUp(results, index);
    } else if (!isLarge(files[job - 1])) {
      rollUp(files[job - 1], index);
    }
  });
}

TracesByModule readTraces(const Request& request, const Analysis& analysis) {
  const std::string root = toUtf8(request.root);
  std::vector<BuildTraces> traces(analysis.modules.size());
  parallelFor(traces.size(), [&](size_t index) { traces[index] = tracesOf(root, analysis.modules[index]); });
  TracesByModule byModule;
  for (size_t index = 0; index < traces.size(); ++index)
    byModule[analysis.modules[index].path] = std::move(traces[index]);
  return byModule;
}

void noteNoReports(const Request& request, std::span<const FileResults> files, TestRunData& run) {
  const size_t fileCount = files.size() - static_cast<size_t>(std::ranges::count_if(files, &FileResults::isLog));
  std::string message = request.notBefore ? "the run wrote no test reports" : "no test reports found";
  if (fileCount > 0) message = fmt::format("no results for these tests in the {} found", counted(fileCount, "file"));
  message += "; searched " + join(run.searchedGlobs, ", ");
  run.diagnostics.push_back({.code = "no-reports", .severity = Severity::Warning, .message = std::move(message)});
}

/// A file of one class has no row for set-up, but its time covers that too.
int64_t setUpMsOf(const ClassResults& from) {
  const FileResults& file = *from.file;
  if (file.facts.kind != ReportKind::JUnitStyle || file.facts.isTestSuite || file.classes.size() > 1)
    return from.setUpMicroseconds / 1000;
  int64_t ofTests = 0;
  for (const MethodTotals& test : from.tests) ofTests += std::max<int64_t>(test.microseconds, 0);
  return std::max<int64_t>(file.facts.durationMs - (ofTests / 1000), 0);
}

void addReportedClass(const ClassResults& from, RunText& text, TestRunData& run) {
  if (run.classes.empty() || run.classes.back().name != from.name() || run.classes.back().module != from.module)
    run.classes.push_back({.name = from.name(), .module = text.keep(from.module), .isOutsideScopes = !from.known});
  run.classes.back().unmatchedRows += from.unmatchedRows;
  run.classes.back().setUpMs += setUpMsOf(from);
  for (const SharedSetUpTime& time : from.sharedSetUpTimes)
    run.sharedSetUpTimes.emplace_back(time).module = run.classes.back().module;
  if (!from.file->isFromOlderRun) run.classes.back().rows.add(from.rows);
}

/// Keeps what was asked for, and the failures that blocked any of it.
void keepWhatWasAskedFor(const MergedResults& merged, const OutcomeMaker& maker, RunText& text, TestRunData& run) {
  HashSet<const ClassResults*> unasked;
  std::set<std::string_view> reportFiles;
  for (const ClassResults* from : merged.classes) {
    if (maker.isAskedFor(*from))
      addReportedClass(*from, text, run);
    else
      unasked.insert(from);
    if (from->known || !unasked.contains(from)) reportFiles.insert(from->file->file.path);
  }
  std::ranges::sort(run.classes, {}, [](const ReportedClass& it) { return std::pair(it.name, it.module); });
  run.reportFiles = std::vector<std::string>(reportFiles.begin(), reportFiles.end());
  if (unasked.empty()) return;

  const auto isWanted = [&](const MethodResult& result) {
    return !unasked.contains(result.from) || result.from->nodeOf(*result.totals);
  };
  std::set<std::pair<std::string_view, StepIdView>> roots;
  for (size_t index = 0; index < run.outcomes.size(); ++index)
    if (const TestOutcome& outcome = run.outcomes[index]; !outcome.blockedBy.empty() && isWanted(merged.tests[index]))
      roots.emplace(outcome.module, outcome.blockedBy);
  for (const TestOutcome& outcome : run.neverStarted) roots.emplace(outcome.module, outcome.blockedBy);
  const auto filter = [&](Outcomes& outcomes, const std::vector<MethodResult>& results) {
    size_t kept = 0;
    for (size_t index = 0; index < outcomes.size(); ++index)
      if (isWanted(results[index]) || roots.contains({outcomes[index].module, outcomes[index].id}))
        outcomes[kept++] = outcomes[index];
    outcomes.resize(kept);
  };
  filter(run.outcomes, merged.tests);
  filter(run.setupFailures, merged.setupFailures);
  filter(run.flakySetUps, merged.flakySetUps);
  filter(run.unmatchedFailures, merged.unmatchedFailures);
}

}  // namespace

TestRunData readLastRun(const Request& request, const Analysis& analysis) {
  return readRun(request, SourceIndex(analysis), std::make_shared<RunText>());
}

TestRunData readRun(const Request& request, const SourceIndex& index, const std::shared_ptr<RunText>& text) {
  const Analysis& analysis = index.analysis();
  TestRunData run;
  run.text = text;
  const std::vector<KeptReport> kept = request.onlyKept ? *request.onlyKept : findKeptReports(request, analysis, run);
  std::vector<FileResults>& files = text->files = filesToRead(request, kept, analysis, run);
  readAll(files, index);
  const bool needsTraces = !files.empty() && !request.onlyKept && !request.isArchived;
  const TracesByModule traces = needsTraces ? readTraces(request, analysis) : TracesByModule();
  markOlderRuns(files, traces);

  const MergedResults merged = mergeFolders(chooseClasses(files));
  const RanTasksByFolder folders = findRanTasks(files, merged, traces, analysis);
  findOrigins(merged, folders, analysis, text->origins);
  for (const RunContext& context : text->origins.contexts) run.contexts.push_back(&context);
  OutcomeMaker maker(request, index, traces, *text);
  run.outcomes = maker.outcomesOf(merged.tests);
  run.setupFailures = maker.outcomesOf(merged.setupFailures);
  run.flakySetUps = maker.outcomesOf(merged.flakySetUps);
  run.unmatchedFailures = maker.outcomesOf(merged.unmatchedFailures);

  traceSkips(merged, analysis, run.outcomes);
  run.neverStarted = findNeverStarted(run, maker.outcomesOf(merged.skippedSetUps), analysis, *text);
  if (!request.isArchived) run.missing = findMissingResults(run, merged, folders, analysis, *text);
  noteGaps({index, files, merged, traces}, run);
  keepWhatWasAskedFor(merged, maker, *text, run);
  for (Outcomes* outcomes :
       {&run.outcomes, &run.setupFailures, &run.flakySetUps, &run.neverStarted, &run.unmatchedFailures})
    foldContexts(*outcomes, *text);
  if (run.reportFiles.empty()) noteNoReports(request, files, run);

  // Only the text is needed from here on, and the rest points into the analysis.
  for (FileResults& results : files) std::vector<ClassResults>().swap(results.classes);
  text->origins.ofClass = {};
  return run;
}

}  // namespace afv::results
