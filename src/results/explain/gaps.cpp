// Finds the signs of a run that its reports do not cover: damage, errors in the build's logs, and later builds.

#include "results/explain/gaps.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <set>
#include <utility>

#include "results/parse/row_names.hpp"
#include "support/class_names.hpp"
#include "support/paths.hpp"
#include "support/text.hpp"

namespace afv::results {
namespace {

/// Empty for a file that lies above the modules, and may hold results of any.
std::string moduleOfGap(const FileResults& results) {
  return results.file.tasks == 0 && results.file.module == "." ? "" : validUtf8(results.file.module);
}

/// A report with one class in its name concerns no other.
std::vector<std::string> classesOfDamaged(const FileResults& results, const SourceIndex& index) {
  const std::string_view named = topLevelOf(classOfFileName(results.file.path));
  if (index.declarationsOf(named).empty()) return {};
  return {std::string(named)};
}

void noteDamage(const FileResults& results, const SourceIndex& index, TestRunData& run) {
  if (!results.problem.empty()) noteLeftOut(run, "this report was left out: " + results.problem, results.file.path);
  if (results.text.hasRepaired())
    run.diagnostics.push_back({.code = "undecodable-text",
                               .severity = Severity::Warning,
                               .message = "this report is not UTF-8, so some of its letters are shown as \uFFFD",
                               .file = results.file.path});
  if (results.facts.damage.empty()) return;
  run.gaps.push_back({.sentence = fmt::format("The report {} {}, so results may be missing.",
                                              fileNameOf(results.file.path), results.facts.damage),
                      .module = moduleOfGap(results),
                      .classes = classesOfDamaged(results, index),
                      .file = results.file.path});
  const std::string_view kept = results.classes.empty() ? "" : "; its complete rows were read";
  run.diagnostics.push_back({.code = "damaged-report",
                             .severity = Severity::Warning,
                             .message = fmt::format("this report {}{}", results.facts.damage, kept),
                             .file = results.file.path});
}

/// The folders in which a row failed, even if it passed when it was run again.
std::set<std::string_view> foldersWithFailures(const MergedResults& merged) {
  std::set<std::string_view> folders;
  for (const ClassResults* from : merged.classes)
    if (from->rows.failed > 0) folders.insert(from->file->file.folder);
  for (const MethodResult& failure : merged.setupFailures) folders.insert(failure.from->file->file.folder);
  return folders;
}

/// Gradle lets the build pass when a test calls `System.exit(0)`. JUnit skips no class that has run a test.
void addUnfinishedClasses(const FileResults& log, const MergedResults& merged, std::vector<RunGap>& gaps) {
  const std::set<std::string_view> skipped(log.facts.skippedClasses.begin(), log.facts.skippedClasses.end());
  if (skipped.empty()) return;
  for (const ClassResults* from : merged.classes)
    if (skipped.contains(from->name()) && from->file->file.folder == log.file.folder &&
        ((from->known && from->known->isTestNg) || from->rows.total > from->rows.skipped))
      gaps.push_back({.sentence = fmt::format("The JVM ended while {} was running.", withoutPackage(from->name())),
                      .classes = {std::string(topLevelOf(from->name()))}});
}

void noteErrors(const GapInputs& inputs, const HashSet<const FileResults*>& standing, TestRunData& run) {
  const std::set<std::string_view> failedFolders = foldersWithFailures(inputs.merged);
  for (const FileResults& results : inputs.files) {
    if (results.isFromOlderRun) continue;
    std::vector<RunGap> gaps = results.isLog() || standing.contains(&results) ? results.gaps : std::vector<RunGap>();
    if (results.kept && !results.kept->whyIncomplete.empty()) gaps.push_back({validUtf8(results.kept->whyIncomplete)});
    addUnfinishedClasses(results, inputs.merged, gaps);
    if (results.facts.saysFailed && gaps.empty() && !failedFolders.contains(results.file.folder))
      gaps.push_back({"The build recorded that its tests failed, but no report says why."});
    for (RunGap& gap : gaps) {
      gap.module = moduleOfGap(results);
      gap.file = results.file.path;
      run.gaps.push_back(std::move(gap));
    }
  }
}

void noteLaterBuilds(const GapInputs& inputs, TestRunData& run) {
  std::map<std::string_view, int64_t> lastOfModule;
  int64_t lastOfAll = 0;
  for (const FileResults& results : inputs.files) {
    const int64_t modifiedMs = results.file.facts.modifiedMs;
    lastOfModule[results.file.module] = std::max(lastOfModule[results.file.module], modifiedMs);
    lastOfAll = std::max(lastOfAll, modifiedMs);
    // A report that is gathered above the modules may be of any.
    if (results.file.tasks != 0) continue;
    for (const ClassResults& from : results.classes)
      lastOfModule[from.module] = std::max(lastOfModule[from.module], modifiedMs);
  }
  for (const auto& [module, traces] : inputs.traces) {
    // A module without reports may be one that the others need.
    const auto own = lastOfModule.find(module);
    const bool hasReports = own != lastOfModule.end();
    const int64_t lastMs = (hasReports ? own->second : lastOfAll) + traces.slackMs();
    RunGap gap{.module = hasReports ? validUtf8(module) : "", .outdatesResults = hasReports};
    if (traces.lastChange.facts.modifiedMs > lastMs)
      gap.sentence = fmt::format("{} has changed since the tests ran.", traces.lastChange.path);
    else if (hasReports && traces.compiledMs > lastMs && !traces.isPackaged)
      gap.sentence = fmt::format(
          "Maven's last build of {} wrote no report: the code did not compile, the test JVM crashed, or the tests were "
          "skipped.",
          module == "." ? "the project" : "the module " + std::string(module));
    gap.sentence = validUtf8(gap.sentence);
    if (!gap.sentence.empty()) run.gaps.push_back(std::move(gap));
  }
}

}  // namespace

void noteGaps(const GapInputs& inputs, TestRunData& run) {
  HashSet<const FileResults*> standing;
  for (const ClassResults* from : inputs.merged.classes) standing.insert(from->file);
  for (const FileResults& results : inputs.files) {
    // An IDE's history keeps runs that were stopped long ago.
    const bool isBygone =
        results.facts.kind == ReportKind::Idea && !results.classes.empty() && !standing.contains(&results);
    if (!isBygone) noteDamage(results, inputs.index, run);
  }
  noteErrors(inputs, standing, run);
  noteLaterBuilds(inputs, run);
}

}  // namespace afv::results
