#pragma once

#include <string>
#include <vector>

#include "launch/plan.hpp"
#include "launch/watch/events.hpp"
#include "model/run_data.hpp"

namespace afv::launch {

/// Whether a command did what it was for, whatever its exit status says.
struct Judgement {
  bool isGreen = true;                  ///< Every selected test has a result, one of them passed, and nothing failed.
  std::vector<std::string> complaints;  ///< Sentences on the selected tests that did not run.
};

/// The listener's events decide. `run` is asked only about the jobs that have no listener.
Judgement judge(const BuildCommand& command, const EventsByJob& events, const TestRunData& run);

/// A sentence on why the job did not run to its end; empty if the events show nothing of the kind.
std::string whyIncomplete(const Job& job, const EventsByJob& events);

}  // namespace afv::launch
