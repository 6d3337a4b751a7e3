// Makes the results that `run` keeps: those of the calls that it heard of, over what is left of the earlier ones.
#include "launch/watch/job_results.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <string>
#include <tuple>
#include <utility>

#include "results/kept/kept_file.hpp"
#include "results/parse/report.hpp"
#include "support/hash_map.hpp"

namespace afv::launch {
namespace {

using results::KeptPart;
using results::KeptRow;

constexpr int64_t microsecondsPerMillisecond = 1000;

KeptRow withProblem(KeptRow row, Status status, const ProblemText* problem) {
  row.status = status;
  if (!problem) return row;
  row.type = problem->type();
  row.message = problem->message();
  row.trace = problem->trace();
  if (status == Status::Fail) row.scenario = problem->label();
  return row;
}

/// Rows that roll up to the outcome again.
void addRowsOf(const TestOutcome& outcome, bool isConfig, std::vector<KeptRow>& rows) {
  const KeptRow plain{.className = std::string(outcome.id.className()),
                      .method = std::string(outcome.id.method()),
                      .suiteName = outcome.context().suiteName,
                      .testName = outcome.context().testName,
                      .isConfig = isConfig};
  const size_t first = rows.size();
  if (outcome.flaky) rows.emplace_back(withProblem(plain, Status::Fail, outcome.problem)).isAttempt = true;
  if (outcome.status == Status::Fail && !outcome.problem) rows.push_back(withProblem(plain, Status::Fail, nullptr));
  if (outcome.status == Status::Fail)
    for (const ProblemText* problem = outcome.problem; problem; problem = problem->nextOfKind())
      rows.insert(rows.end(), problem->rows, withProblem(plain, Status::Fail, problem));
  if (outcome.status == Status::Skip) rows.push_back(withProblem(plain, Status::Skip, outcome.problem));
  if (outcome.status == Status::Skip && !outcome.isBelowSkip) rows.back().skippedFor = outcome.blockedBy.text();
  rows.insert(rows.end(), std::max<uint32_t>(outcome.passedInvocations, outcome.status == Status::Pass ? 1 : 0), plain);
  if (outcome.durationMs) rows[first].microseconds = *outcome.durationMs * microsecondsPerMillisecond;
}

KeptRow rowOf(const Job& job, const Event& event) {
  Status status = Status::Fail;
  if (event.kind == Event::Kind::Passed) status = Status::Pass;
  if (event.kind == Event::Kind::Skipped) status = Status::Skip;
  const bool isInOurSuite = job.basis == Basis::Alone;
  return {.className = std::string(event.id.className()),
          .method = std::string(event.id.method()),
          .suiteName = isInOurSuite ? "" : event.suiteName,
          .testName = isInOurSuite ? "" : event.testName,
          .status = status,
          .isConfig = event.role != Event::Role::Test,
          .isAttempt = event.kind == Event::Kind::Retried,
          .microseconds = event.milliseconds * microsecondsPerMillisecond,
          .type = event.problemType,
          .message = event.message,
          .trace = event.trace};
}

/// What the latest run says about the results before it.
class LatestRun {
 public:
  LatestRun(const Job& job, const KeptPart& latest) {
    for (const KeptRow& row : latest.rows) {
      contextsOf_[StepId(row.className, row.method).text()].insert(&row);
      if (!row.isConfig) contextsOf_[row.className].insert(&row);
    }
    for (const Scope* scope : job.scopesOfTask) {
      for (const NodeIndex index : scope->order) ++contextsInFullRun_[scope->nodes[index].id.text()];
      for (const TestNode& node : scope->nodes)
        if (std::ranges::any_of(node.configRoles, [](const ConfigRole& role) { return !role.forGroups.empty(); }))
          setUpOfGroups_.insert(node.id.text());
    }
    for (const Batch& batch : job.batches)
      for (const NodeIndex index : batch.selected) selected_.insert(batch.scope->nodes[index].id.text());
  }

  bool outdates(const KeptRow& row) {
    const std::string id = StepId(row.className, row.method).text();
    if (hasRunAgain(id, row)) return true;
    // Most reports have no row for set-up that passes, but a test of its class has needed it.
    if (row.isConfig) return !setUpOfGroups_.contains(id) && hasRunAgain(row.className, row);
    // An old pass must not stand in for a test that was asked for and never reached.
    return row.status == Status::Pass && selected_.contains(id) && !contextsOf_.contains(id);
  }

 private:
  struct ByContext {
    bool operator()(const KeptRow* a, const KeptRow* b) const {
      return std::tie(a->testName, a->suiteName) < std::tie(b->testName, b->suiteName);
    }
  };

  /// Whether the step or class ran in the row's context. A row that does not name its `<test>` may be of any.
  bool hasRunAgain(const std::string& name, const KeptRow& row) {
    const auto found = contextsOf_.find(name);
    if (found == contextsOf_.end()) return false;
    if (results::unlessMadeUp(row.testName).empty()) return found->second.size() >= contextsInFullRun_[name];
    return std::ranges::any_of(found->second, [&](const KeptRow* later) {
      return later->testName == row.testName && (row.suiteName.empty() || later->suiteName == row.suiteName);
    });
  }

  HashMap<std::string, std::set<const KeptRow*, ByContext>> contextsOf_;  ///< For a step's id, or a class's name.
  HashMap<std::string, size_t> contextsInFullRun_;
  HashSet<std::string> setUpOfGroups_;
  HashSet<std::string> selected_;
};

}  // namespace

std::vector<KeptRow> rowsOf(const Job& job, std::span<const Event> events, bool wasInterrupted) {
  std::vector<KeptRow> rows;
  for (const Event& event : events)
    if (event.endsCall()) rows.push_back(rowOf(job, event));
  // An older pass must not stand in for a call that took the JVM down.
  if (const Event* unfinished = findUnfinishedCall(events); unfinished && !wasInterrupted)
    rows.emplace_back(rowOf(job, *unfinished)).message = "The test JVM ended during this call.";
  return rows;
}

ResultsByTask::ResultsByTask(const TestRunData& run) {
  for (const RunGap& gap : run.gaps) currentFiles_.insert(gap.file);
  for (const Outcomes* outcomes : {&run.outcomes, &run.setupFailures, &run.unmatchedFailures}) {
    for (const TestOutcome& whole : *outcomes) {
      for (const TestOutcome& outcome : whole.byContext()) {
        results_[{outcome.context().module, outcome.context().task}].push_back(
            {&outcome, outcomes == &run.setupFailures});
        if (outcomes == &run.outcomes && !outcome.isFromOlderRun) currentFiles_.insert(outcome.origin->path);
      }
    }
  }
}

std::vector<KeptPart> ResultsByTask::partsOf(const Job& job) const {
  const auto found = results_.find({job.module->path, job.task->name});
  if (found == results_.end()) return {};
  // If the last run of the task was ours, its file has all that still holds of the reports beside it.
  const std::string keptFile = results::keptFileOf(*job.task);
  const bool isKept = currentFiles_.contains(keptFile);
  std::map<int64_t, std::vector<KeptRow>> rowsByTime;
  for (const auto& [outcome, isConfig] : found->second)
    if (!isKept || outcome->origin->path == keptFile || outcome->status != Status::Pass)
      addRowsOf(*outcome, isConfig, rowsByTime[outcome->origin->ranAtMs]);
  std::vector<KeptPart> parts;
  parts.reserve(rowsByTime.size());
  for (auto& [timeMs, rows] : rowsByTime)
    parts.push_back({.task = job.task->name, .timeMs = timeMs, .rows = std::move(rows)});
  return parts;
}

std::vector<KeptPart> layOver(const Job& job, std::vector<KeptPart> earlier, KeptPart latest, int64_t runStartMs) {
  LatestRun run(job, latest);
  for (KeptPart& part : earlier) {
    std::erase_if(part.rows, [&](const KeptRow& row) { return run.outdates(row); });
    part.isFromOlderRun = part.timeMs < runStartMs;
    part.whyIncomplete.clear();
  }
  std::erase_if(earlier, [](const KeptPart& part) { return part.rows.empty(); });
  earlier.push_back(std::move(latest));
  return earlier;
}

}  // namespace afv::launch
