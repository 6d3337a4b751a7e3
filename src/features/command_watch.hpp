#pragma once

#include <cstdint>
#include <map>
#include <span>
#include <string>
#include <vector>

#include "features/flows.hpp"
#include "features/last_run.hpp"
#include "launch/plan.hpp"
#include "launch/watch/job_results.hpp"
#include "launch/watch/judgement.hpp"
#include "launch/watch/step_tracker.hpp"
#include "results/kept_report.hpp"
#include "support/file_tail.hpp"

namespace afv::features {

/// What one command did.
struct CommandResult {
  TestRunData run;  ///< The results of this command alone.
  launch::Judgement judgement;
};

/// Follows the commands of a plan, one after another, while someone else runs them.
class CommandWatch {
 public:
  /// The flows and the plan must outlive it.
  CommandWatch(const Flows& flows, const launch::RunPlan& plan, ReportChoice reports);

  /// Call it just before the command starts, which may overwrite the reports of the last run.
  void begin(const launch::BuildCommand& command);
  /// What has happened since the last call.
  std::vector<launch::StepChange> poll();
  /// Adds where each failure happened, and what each skip was blocked by.
  void explain(std::span<launch::StepChange> changes) const;
  /// Whether TestNG has started a suite, and not ended it.
  bool isInSuite() const;
  /// Call it when the command has ended and `poll` has been called once more. It stores the results beside the reports.
  CommandResult finish(bool wasInterrupted);

 private:
  TestRunData resultsSoFar() const;
  results::KeptPart latestPartOf(const launch::Job& job, const launch::ResultsByTask& ofReports,
                                 bool wasInterrupted) const;
  /// Returns a sentence on what went wrong, or nothing.
  std::string store(const launch::Job& job, const launch::ResultsByTask& before, results::KeptReport latest);

  const Flows& flows_;
  ReportChoice reports_;
  FileTail eventFile_;
  int64_t runStartMs_;
  launch::StepTracker tracker_;
  std::map<std::string, results::KeptReport> stored_;  ///< By path.

  // Those of the current command.
  const launch::BuildCommand* command_ = nullptr;
  TestRunData earlier_;
  int64_t startMs_ = 0;
  launch::EventsByJob events_;
};

}  // namespace afv::features
