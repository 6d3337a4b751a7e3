#pragma once

#include <vector>

#include "history/history.hpp"
#include "history/run_folders.hpp"

namespace afv::history {

/// The glob for all that may be a report in a run's folder.
inline constexpr const char* reportsOfRun = "**/*.xml";

/// Sorts the runs, oldest first, and returns what told their order. Leaves out, with a warning, each that holds no
/// report or is a copy of another.
RunOrder putInOrder(std::vector<RunFolder>& folders, std::vector<Diagnostic>& warnings);

}  // namespace afv::history
