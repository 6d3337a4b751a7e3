#pragma once

#include <map>
#include <span>
#include <string_view>
#include <utility>
#include <vector>

#include "launch/jobs.hpp"
#include "launch/watch/events.hpp"
#include "model/run_data.hpp"
#include "results/kept_report.hpp"
#include "support/hash_map.hpp"

namespace afv::launch {

/// A row for each call among the job's events.
std::vector<results::KeptRow> rowsOf(const Job& job, std::span<const Event> events, bool wasInterrupted);

/// The results of a run, sorted once for all the jobs that ask. It points into the run.
class ResultsByTask {
 public:
  explicit ResultsByTask(const TestRunData& run);

  /// Those of the job's task, with a part for each time at which some were written, oldest first.
  std::vector<results::KeptPart> partsOf(const Job& job) const;

 private:
  struct Result {
    const TestOutcome* outcome = nullptr;
    bool isConfig = false;
  };

  std::map<std::pair<std::string_view, std::string_view>, std::vector<Result>> results_;  ///< By module and task.
  HashSet<std::string_view> currentFiles_;  ///< Those that the last run wrote.
};

/// The earlier results that still hold after the job has run, and then the new ones. Those from before the whole run
/// began are marked as older.
std::vector<results::KeptPart> layOver(const Job& job, std::vector<results::KeptPart> earlier, results::KeptPart latest,
                                       int64_t runStartMs);

}  // namespace afv::launch
