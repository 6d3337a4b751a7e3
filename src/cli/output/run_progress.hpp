#pragma once

#include <cstdint>
#include <fstream>
#include <span>
#include <string>
#include <vector>

#include "launch/plan.hpp"
#include "launch/watch/step_tracker.hpp"

namespace afv::cli {

/// Tells how a run is getting on: a line for each step on standard error, and for programs a file of JSON lines.
class RunProgress {
 public:
  /// `eventFile` may be empty. Throws UserError if it cannot be written.
  RunProgress(const launch::RunPlan& plan, const std::string& eventFile, uint16_t debugPort);

  void report(std::span<const launch::StepChange> changes);
  void reportWaitForDebugger(uint16_t port);
  void reportEnd(int exitStatus);

 private:
  void print(const launch::StepChange& change);
  void writeEvent(std::string_view name, const auto& writeFields);

  std::vector<const launch::Job*> jobs_;  ///< By number.
  size_t testsToRun_ = 0;
  std::ofstream events_;
};

}  // namespace afv::cli
