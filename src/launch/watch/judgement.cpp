// Compares what happened in a build with what it was asked to run. A build that runs nothing still succeeds, and so
// does one that is told to ignore failures.
#include "launch/watch/judgement.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>
#include <utility>

#include "results/explain/overlay.hpp"
#include "support/containers.hpp"
#include "support/text.hpp"

namespace afv::launch {
namespace {

/// What became of the selected tests.
struct SelectedTests {
  std::vector<std::string_view> withoutResult;
  bool didOneRun = false;

  void add(const TestNode& test, bool hasResult, bool didRun) {
    if (!hasResult) withoutResult.push_back(test.id.text());
    didOneRun = didOneRun || didRun;
  }
};

void countByEvents(const Job& job, std::span<const Event> events, SelectedTests& selected) {
  std::set<std::pair<StepIdView, std::string_view>> ended;
  HashMap<StepIdView, bool> didRun;
  for (const Event& event : events) {
    if (!event.endsCall() || event.role != Event::Role::Test) continue;
    ended.emplace(event.id, event.testName);
    didRun[event.id] |= event.kind != Event::Kind::Skipped;
  }
  for (const Batch& batch : job.batches) {
    if (!job.hears(batch)) continue;
    for (const NodeIndex index : batch.selected) {
      const TestNode& test = batch.scope->nodes[index];
      const auto found = didRun.find(test.id);
      const bool isPinned = !batch.scope->suiteFile.empty() && !std::ranges::binary_search(batch.anywhere, index);
      selected.add(test, isPinned ? ended.contains({test.id, batch.scope->name}) : found != didRun.end(),
                   found != didRun.end() && found->second);
    }
  }
}

void countByReports(const Job& job, const TestRunData& run, SelectedTests& selected) {
  for (const Batch& batch : job.batches) {
    if (job.hears(batch)) continue;
    for (const NodeIndex index : batch.selected) {
      const TestNode& test = batch.scope->nodes[index];
      const TestOutcome* outcome = results::findOutcome(run.outcomes, job.module->path, test.id);
      // A row that names no method may be that of this test.
      selected.add(test, outcome || run.unmatchedRows() > 0, outcome && outcome->status != Status::Skip);
    }
  }
}

std::string complaintAbout(const SelectedTests& selected, const BuildCommand& command, const TestRunData& run) {
  const Job& job = command.jobs.front();
  // A shard is a part of the full run, in which tests may skip themselves, and the build has the say on what runs.
  if (job.shard && (selected.didOneRun || selected.withoutResult.empty())) return {};
  if (selected.withoutResult.empty())
    return selected.didOneRun ? "" : "the build ran none of the selected tests: all were blocked or skipped";
  std::string_view hint = "the build's own filters may leave them out; --alone runs them without those";
  if (job.basis == Basis::Alone || job.shard) hint = "the build's output may say why";
  if (!job.hasListener && run.reportFiles.empty())
    hint = "it wrote no report; if it keeps them elsewhere, name them with --reports";
  if (!selected.didOneRun) return fmt::format("the build ran none of the selected tests ({})", hint);
  return fmt::format("there is no result for {} of the selected tests, such as {} ({})", selected.withoutResult.size(),
                     selected.withoutResult.front(), hint);
}

}  // namespace

std::string whyIncomplete(const Job& job, const EventsByJob& events) {
  if (events.hasCompilerFailed() && events.of(job).empty()) return "the build failed to compile";
  if (events.of(job).empty() && job.hearsAny()) return "the build ended before TestNG started a suite";
  if (countOpenSuites(events.of(job)) == 0) return {};
  const Event* unfinished = findUnfinishedCall(events.of(job));
  return unfinished ? fmt::format("the test JVM ended during {}", unfinished->id.text())
                    : "TestNG stopped before the end of its suite";
}

Judgement judge(const BuildCommand& command, const EventsByJob& events, const TestRunData& run) {
  Judgement judgement;
  SelectedTests selected;
  bool hasFailure = std::ranges::count(run.outcomes, Status::Fail, &TestOutcome::status) > 0 ||
                    !run.setupFailures.empty() || !run.unmatchedFailures.empty();
  for (const Job& job : command.jobs) {
    countByEvents(job, events.of(job), selected);
    countByReports(job, run, selected);
    hasFailure = hasFailure || std::ranges::count(events.of(job), Event::Kind::Failed, &Event::kind) > 0;
    if (std::string why = whyIncomplete(job, events); !why.empty()) judgement.complaints.push_back(std::move(why));
  }
  if (std::string complaint = complaintAbout(selected, command, run);
      judgement.complaints.empty() && !complaint.empty())
    judgement.complaints.push_back(std::move(complaint));
  dropRepeats(judgement.complaints);
  judgement.isGreen = judgement.complaints.empty() && !hasFailure;
  return judgement;
}

}  // namespace afv::launch
