#pragma once

#include <string>

#include "launch/plan.hpp"
#include "model/run_data.hpp"

namespace afv::launch {

/// Whether a command did what it was for.
struct Verdict {
  bool fallsShort = false;  ///< A selected test is missing, or none passed or failed: the run must not count as green.
  std::string complaint;    ///< A sentence on the selected tests that did not run, unless their results explain it.
};

/// `run` holds only the reports that the command wrote.
Verdict judge(const BuildCommand& command, const TestRunData& run);

}  // namespace afv::launch
