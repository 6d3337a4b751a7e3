// Reads the last run: finds the reports, reads each, chooses among their results, and makes an outcome for each test.

#include "results/results.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <memory>
#include <set>
#include <utility>

#include "results/explain/blocked_by.hpp"
#include "results/join/latest.hpp"
#include "results/join/merge.hpp"
#include "results/join/roll_up.hpp"
#include "support/parallel.hpp"
#include "support/paths.hpp"
#include "support/text.hpp"

namespace afv::results {
namespace {

/// All that the outcomes' text points into.
struct RunText {
  std::vector<FileResults> files;
  std::set<std::string, std::less<>> modules;
};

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

void noteDamage(const FileResults& results, TestRunData& run) {
  if (!results.problem.empty()) noteLeftOut(run, "this report was left out: " + results.problem, results.file.path);
  if (results.text.hasRepaired())
    run.diagnostics.push_back({.code = "undecodable-text",
                               .severity = Severity::Warning,
                               .message = "this report is not UTF-8, so some of its letters are shown as \uFFFD",
                               .file = results.file.path});
  if (results.facts.damage.empty()) return;
  run.isIncomplete = true;
  const std::string_view kept = results.classes.empty() ? "" : "; its complete rows were read";
  run.diagnostics.push_back({.code = "damaged-report",
                             .severity = Severity::Warning,
                             .message = fmt::format("this report {}{}", results.facts.damage, kept),
                             .file = results.file.path});
}

void noteNoReports(const Request& request, size_t fileCount, TestRunData& run) {
  std::string message = request.notBefore ? "the run wrote no test reports" : "no test reports found";
  if (fileCount > 0) message = fmt::format("no results for these tests in the {} found", counted(fileCount, "file"));
  message += "; searched " + join(run.searchedGlobs, ", ");
  run.diagnostics.push_back({.code = "no-reports", .severity = Severity::Warning, .message = std::move(message)});
}

KeptProblem::Kind kindThatExplains(Status status) {
  if (status == Status::Pass) return KeptProblem::Kind::Attempt;
  return status == Status::Fail ? KeptProblem::Kind::Failure : KeptProblem::Kind::Reason;
}

class OutcomeMaker {
 public:
  OutcomeMaker(const Request& request, const SourceIndex& index, RunText& text)
      : request_(request), index_(index), text_(text), root_(toUtf8(request.root)) {}

  Outcomes outcomesOf(const std::vector<MethodResult>& results) {
    Outcomes outcomes;
    outcomes.reserve(results.size());
    for (const MethodResult& result : results) {
      if (result.from != from_) enterClass(*result.from);
      outcomes.push_back(outcomeOfMethod(*result.totals));
    }
    for (size_t index = 1; index < outcomes.size(); ++index)
      if (outcomes[index].module.data() != outcomes[index - 1].module.data() &&
          outcomes[index].id == outcomes[index - 1].id)
        outcomes[index].isInSeveralModules = outcomes[index - 1].isInSeveralModules = true;
    return outcomes;
  }

  bool isAskedFor(const ClassResults& from) const {
    if (from.known) return !from.known->isContext;
    const auto isSourceRequested = [&](const auto& declaration) {
      return isRequested(request_, declaration->file) && isWithin(declaration->file, from.file->file.home);
    };
    return isRequested(request_, from.file->file.path) ||
           std::ranges::any_of(index_.declarationsOf(from.name()), isSourceRequested);
  }

 private:
  void enterClass(const ClassResults& from) {
    from_ = &from;
    module_ = *text_.modules.emplace(validUtf8(from_->module)).first;
    isInSeveralModules_ = from_->known && index_.isInSeveralModules(*from_->known);
    isOutsideScopes_ = !from_->known && isAskedFor(*from_);
  }

  TestOutcome outcomeOfMethod(const MethodTotals& totals) {
    const FileResults& file = *from_->file;
    TestOutcome outcome{.id = totals.id,
                        .module = module_,
                        .invocations = totals.invocations,
                        .passedInvocations = totals.passed,
                        .ageSeconds = file.ageSeconds,
                        .status = totals.status(),
                        .isFromOlderRun = file.isFromOlderRun,
                        .isOutsideScopes = isOutsideScopes_,
                        .isInSeveralModules = isInSeveralModules_,
                        .reportFile = file.file.path};
    if (totals.microseconds != Row::unknownDuration) outcome.durationMs = (totals.microseconds + 500) / 1000;
    if (const TestNode* node = from_->nodeOf(totals))
      outcome.isOlderThanSource = std::max(modifiedAt(node->location.file), modifiedAt(node->runningClass->file)) >
                                  file.file.facts.modifiedMs + copySlackMs;
    outcome.problem = totals.first(kindThatExplains(outcome.status));
    outcome.flaky = outcome.status == Status::Pass && outcome.problem;
    return outcome;
  }

  int64_t modifiedAt(std::string_view source) {
    const auto [entry, isNew] = sourceTimes_.try_emplace(source, 0);
    if (isNew) entry.value() = factsOfFile(fmt::format("{}/{}", root_, source)).value_or(FileFacts()).modifiedMs;
    return entry->second;
  }

  const Request& request_;
  const SourceIndex& index_;
  RunText& text_;
  std::string root_;
  HashMap<std::string_view, int64_t> sourceTimes_;
  const ClassResults* from_ = nullptr;
  std::string_view module_;
  bool isInSeveralModules_ = false;
  bool isOutsideScopes_ = false;
};

/// Keeps what was asked for, and the failures that blocked any of it.
void dropWhatWasNotAskedFor(const MergedResults& merged, const OutcomeMaker& maker, TestRunData& run) {
  HashSet<const ClassResults*> unasked;
  std::set<std::string_view> reportFiles;
  for (const ClassResults* from : merged.classes) {
    if (maker.isAskedFor(*from))
      run.unmatchedRows += from->unmatchedRows;
    else
      unasked.insert(from);
    if (from->known || !unasked.contains(from)) reportFiles.insert(from->file->file.path);
  }
  run.reportFiles = std::vector<std::string>(reportFiles.begin(), reportFiles.end());
  if (unasked.empty()) return;

  const auto isWanted = [&](const MethodResult& result) {
    return !unasked.contains(result.from) || result.from->nodeOf(*result.totals);
  };
  std::set<std::pair<std::string_view, StepIdView>> roots;
  for (size_t index = 0; index < run.outcomes.size(); ++index)
    if (const TestOutcome& outcome = run.outcomes[index]; !outcome.blockedBy.empty() && isWanted(merged.tests[index]))
      roots.emplace(outcome.module, outcome.blockedBy);
  const auto filter = [&](Outcomes& outcomes, const std::vector<MethodResult>& results) {
    size_t kept = 0;
    for (size_t index = 0; index < outcomes.size(); ++index)
      if (isWanted(results[index]) || roots.contains({outcomes[index].module, outcomes[index].id}))
        outcomes[kept++] = outcomes[index];
    outcomes.resize(kept);
  };
  filter(run.outcomes, merged.tests);
  filter(run.setupFailures, merged.setupFailures);
  filter(run.unmatchedFailures, merged.unmatchedFailures);
}

}  // namespace

TestRunData readLastRun(const Request& request, const Analysis& analysis) {
  TestRunData run;
  const auto text = std::make_shared<RunText>();
  run.text = text;
  std::vector<ReportFile> reports = findReports(request, analysis, run);
  text->files = std::vector<FileResults>(reports.size());
  for (size_t index = 0; index < reports.size(); ++index) {
    reports[index].path = validUtf8(reports[index].path);
    text->files[index].file = std::move(reports[index]);
  }
  const SourceIndex index(analysis);
  readAll(text->files, index);
  for (const FileResults& results : text->files) noteDamage(results, run);

  const MergedResults merged = mergeFolders(chooseClasses(text->files));
  OutcomeMaker maker(request, index, *text);
  run.outcomes = maker.outcomesOf(merged.tests);
  run.setupFailures = maker.outcomesOf(merged.setupFailures);
  run.unmatchedFailures = maker.outcomesOf(merged.unmatchedFailures);
  traceSkips(merged, analysis, run.outcomes);
  dropWhatWasNotAskedFor(merged, maker, run);
  if (run.reportFiles.empty()) noteNoReports(request, reports.size(), run);

  // Only the text is needed from here on, and the rest points into the analysis.
  for (FileResults& results : text->files) std::vector<ClassResults>().swap(results.classes);
  return run;
}

}  // namespace afv::results
