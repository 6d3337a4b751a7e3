// Gives the rows that `run` has kept the form of a report's.

#include "results/parse/kept_rows.hpp"

#include <algorithm>
#include <array>
#include <map>

namespace afv::results {

Report reportOf(const KeptPart& part) {
  Report report{.facts = {.kind = ReportKind::Kept, .marksRetries = true}};
  std::map<std::array<std::string_view, 3>, size_t> places;
  for (const KeptRow& kept : part.rows) {
    Row row{.name = kept.method,
            .microseconds = std::max(kept.microseconds, Row::unknownDuration),
            .status = kept.status,
            .isConfig = kept.isConfig,
            .isAttempt = kept.isAttempt};
    if (!kept.scenario.empty()) row.name = report.joinedText.keep({kept.method, "[\"", kept.scenario, "\"]"});
    if (kept.status != Status::Pass || kept.isAttempt)
      row.problem = report.addProblem({kept.type, kept.message, kept.trace});
    if (kept.status == Status::Skip && !kept.skippedFor.empty()) report.causes[row.problem] = kept.skippedFor;
    const std::string_view suite = unlessMadeUp(kept.suiteName);
    const std::string_view test = unlessMadeUp(kept.testName);
    const auto [place, isNew] = places.try_emplace({kept.className, suite, test}, report.classes.size());
    if (isNew) report.classes.push_back({kept.className, kept.className, suite, test});
    report.classes[place->second].rows.push_back(row);
  }
  return report;
}

}  // namespace afv::results
