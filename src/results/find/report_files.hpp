#pragma once

#include <string>
#include <vector>

#include "results/find/report_places.hpp"
#include "results/results.hpp"

namespace afv::results {

inline constexpr size_t mostReports = 5000;
inline constexpr uint64_t largestReport = uint64_t{128} << 20U;
inline constexpr uint64_t largestScan = uint64_t{1} << 30U;

/// The reports that bear on the request and fit the limits, with the task logs beside them, sorted by path. Notes in
/// `run` where it looked, and what it left out.
std::vector<ReportFile> findReports(const Request& request, const Analysis& analysis, TestRunData& run);

/// Whether the file lies in one of the request's paths.
bool isRequested(const Request& request, std::string_view file);

/// Warns that a report, or reports, were not read.
void noteLeftOut(TestRunData& run, std::string message, std::string file = {});

}  // namespace afv::results
