// Answers "how is the run going?" while it lasts, and "did the steps run?" after it.
#include "features/command_watch.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <chrono>
#include <filesystem>
#include <thread>
#include <utility>

#include "results/explain/digest.hpp"
#include "results/explain/overlay.hpp"
#include "results/kept/kept_file.hpp"
#include "results/results.hpp"
#include "support/error.hpp"
#include "support/hash_map.hpp"
#include "support/paths.hpp"

namespace afv::features {
namespace {

int64_t nowMs() {
  return floor<std::chrono::milliseconds>(std::chrono::system_clock::now()).time_since_epoch().count();
}

bool cleans(const launch::BuildCommand& command) { return std::ranges::count(command.call.arguments, "clean") > 0; }

bool needsReports(const launch::BuildCommand& command) {
  return std::ranges::any_of(command.jobs, &launch::Job::needsReports);
}

Location placeOfFailure(const launch::Job& job, const launch::StepChange& change) {
  for (const Scope* scope : job.scopesOfTask) {
    const auto node = std::ranges::find(scope->nodes, change.id, &TestNode::id);
    if (node != scope->nodes.end())
      return results::ownLineOf(change.trace, *node->runningClass, node->method).value_or(node->location);
  }
  return {};
}

std::string blockerOf(const TestRunData& run, const launch::Job& job, const launch::StepChange& change) {
  const TestOutcome* whole = results::findOutcome(run.outcomes, job.module->path, change.id);
  if (!whole) return {};
  for (const TestOutcome& outcome : whole->byContext()) {
    const bool isHere = !whole->contexts || change.testName.empty() || outcome.context().testName == change.testName;
    if (isHere && results::stateOf(&outcome) == results::StepState::Blocked)
      return std::string(outcome.blockedBy.text());
  }
  return {};
}

}  // namespace

CommandWatch::CommandWatch(const Flows& flows, const launch::RunPlan& plan, ReportChoice reports)
    : flows_(flows), reports_(std::move(reports)), eventFile_(plan.eventFile, launch::eventEnd), runStartMs_(nowMs()) {
  // A report may hold classes that lie outside the flows, and those results are to be kept too.
  reports_.paths = {"."};
}

void CommandWatch::begin(const launch::BuildCommand& command) {
  command_ = &command;
  events_ = {};
  reports_.notBefore.reset();
  earlier_ = cleans(command) ? TestRunData() : getLastRun(flows_, reports_);
  reports_.notBefore = std::filesystem::file_time_type::clock::now();
  startMs_ = nowMs();
  // Files are stamped by a coarser clock, which must pass `notBefore` first.
  if (needsReports(command)) std::this_thread::sleep_for(std::chrono::milliseconds(20));
}

std::vector<launch::StepChange> CommandWatch::poll() {
  std::vector<launch::Event> events = launch::parseEvents(eventFile_.readNewRecords());
  std::vector<launch::StepChange> changes = tracker_.advance(events);
  for (launch::Event& event : events) events_.add(std::move(event));
  return changes;
}

void CommandWatch::explain(std::span<launch::StepChange> changes) const {
  const bool hasSkips = std::ranges::any_of(changes, [](const auto& change) { return change.status == Status::Skip; });
  const TestRunData run = hasSkips ? resultsSoFar() : TestRunData();
  for (launch::StepChange& change : changes) {
    const auto job = std::ranges::find(command_->jobs, change.job, &launch::Job::number);
    if (job == command_->jobs.end()) continue;
    if (change.status == Status::Fail) change.failedAt = placeOfFailure(*job, change);
    if (change.status == Status::Skip) change.blockedBy = blockerOf(run, *job, change);
  }
}

bool CommandWatch::isInSuite() const {
  return std::ranges::any_of(command_->jobs,
                             [&](const launch::Job& job) { return launch::countOpenSuites(events_.of(job)) > 0; });
}

TestRunData CommandWatch::resultsSoFar() const {
  std::vector<results::KeptReport> reports;
  reports.reserve(command_->jobs.size());
  for (const launch::Job& job : command_->jobs) {
    // As for an interrupted build, a call that has not ended is no failure.
    results::KeptPart part{.task = job.task->name, .timeMs = startMs_, .rows = rowsOf(job, events_.of(job), true)};
    reports.push_back({results::keptFileOf(*job.task), job.module->path, nowMs(), {std::move(part)}});
  }
  return results::readLastRun({.root = toNativePath(flows_.root), .onlyKept = std::move(reports)}, flows_.whole);
}

CommandResult CommandWatch::finish(bool wasInterrupted) {
  const TestRunData ofReports = needsReports(*command_) ? getLastRun(flows_, reports_) : TestRunData();
  CommandResult result{.judgement = launch::judge(*command_, events_, ofReports)};
  // The command has deleted what the commands before it kept.
  if (cleans(*command_)) {
    for (auto& [path, report] : stored_) {
      report.writtenMs = nowMs();
      results::writeKeptFile(flows_.root, report);
    }
  }
  const launch::ResultsByTask before(earlier_);
  const launch::ResultsByTask reported(ofReports);
  results::Request ofCommand{.root = toNativePath(flows_.root), .onlyKept = std::vector<results::KeptReport>()};
  for (const launch::Job& job : command_->jobs) {
    results::KeptReport latest{
        results::keptFileOf(*job.task), job.module->path, nowMs(), {latestPartOf(job, reported, wasInterrupted)}};
    if (std::string problem = store(job, before, latest); !problem.empty())
      result.judgement.complaints.push_back(std::move(problem));
    if (!latest.parts.front().rows.empty()) ofCommand.onlyKept->push_back(std::move(latest));
  }
  const bool hasOnlyReports = std::ranges::none_of(command_->jobs, &launch::Job::hearsAny);
  result.run = hasOnlyReports ? ofReports : results::readLastRun(ofCommand, flows_.whole);
  return result;
}

results::KeptPart CommandWatch::latestPartOf(const launch::Job& job, const launch::ResultsByTask& ofReports,
                                             bool wasInterrupted) const {
  results::KeptPart latest{.task = job.task->name, .timeMs = startMs_};
  latest.rows = launch::rowsOf(job, events_.of(job), wasInterrupted);
  HashSet<std::string> heardClasses;
  for (const results::KeptRow& row : latest.rows) heardClasses.insert(row.className);
  for (results::KeptPart& part : ofReports.partsOf(job))
    for (results::KeptRow& row : part.rows)
      if (!heardClasses.contains(row.className)) latest.rows.push_back(std::move(row));
  std::string why = launch::whyIncomplete(job, events_);
  if (why.empty() && latest.rows.empty() && !job.batches.empty()) why = "the build ran none of the selected tests";
  if (wasInterrupted) why = "the build was interrupted";
  if (!why.empty()) latest.whyIncomplete = fmt::format("In the last `run`, {}.", why);
  return latest;
}

std::string CommandWatch::store(const launch::Job& job, const launch::ResultsByTask& before,
                                results::KeptReport latest) {
  std::vector<results::KeptPart> earlier = before.partsOf(job);
  try {
    // Another run of the task may have ended meanwhile.
    if (auto other = results::readKeptFile(flows_.root, *job.module, *job.task); other && other->writtenMs >= startMs_)
      earlier = std::move(other->parts);
  } catch (const UserError&) {  // NOLINT(bugprone-empty-catch): a file that cannot be read is replaced.
  }
  if (job.task->reportFolder.empty() || (earlier.empty() && latest.parts.front().rows.empty())) return {};
  latest.parts = launch::layOver(job, std::move(earlier), std::move(latest.parts.front()), runStartMs_);
  stored_[latest.path] = latest;
  const std::string problem = results::writeKeptFile(flows_.root, latest);
  return problem.empty() ? "" : fmt::format("cannot keep the results in {}: {}", latest.path, problem);
}

}  // namespace afv::features
