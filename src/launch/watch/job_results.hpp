#pragma once

#include <span>
#include <vector>

#include "launch/jobs.hpp"
#include "launch/watch/events.hpp"
#include "model/run_data.hpp"
#include "results/kept_report.hpp"

namespace afv::launch {

/// A row for each call among the job's events.
std::vector<results::KeptRow> rowsOf(const Job& job, std::span<const Event> events, bool wasInterrupted);

/// The results that a run has of the job's task, with a part for each time at which some were written, oldest first.
std::vector<results::KeptPart> partsOf(const Job& job, const TestRunData& run);

/// The earlier results that still hold after the job has run, and then the new ones. Those from before the whole run
/// began are marked as older.
std::vector<results::KeptPart> layOver(const Job& job, std::vector<results::KeptPart> earlier, results::KeptPart latest,
                                       int64_t runStartMs);

}  // namespace afv::launch
