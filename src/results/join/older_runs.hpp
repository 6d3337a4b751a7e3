#pragma once

#include <map>
#include <span>
#include <string_view>

#include "results/find/build_traces.hpp"
#include "results/join/file_results.hpp"

namespace afv::results {

/// By Module::path.
using TracesByModule = std::map<std::string_view, BuildTraces>;

/// Marks the reports and logs that a run before the last has left behind.
void markOlderRuns(std::span<FileResults> files, const TracesByModule& traces);

/// Whether the times that the two files state can be compared.
bool haveOneClock(const FileResults& a, const FileResults& b);

}  // namespace afv::results
