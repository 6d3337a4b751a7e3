#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "model/module.hpp"
#include "results/kept_report.hpp"
#include "results/results.hpp"

namespace afv::results {

/// Where `run` keeps the results of a task, from the root.
std::string keptFileOf(const TestTask& task);

std::string keptFileText(const KeptReport& report);

/// Throws UserError, with a phrase that says why, if the text is damaged or of a later format.
KeptReport parseKeptFile(std::string_view text);

/// Nothing if the task has no such file. Throws UserError if it has one that cannot be read.
std::optional<KeptReport> readKeptFile(const std::string& root, const Module& module, const TestTask& task);

/// Replaces the file by a whole new one. Returns the problem, or nothing.
std::string writeKeptFile(const std::string& root, const KeptReport& report);

/// What `run` has kept for the tasks whose reports the request asks for. Notes in `run` what it cannot read.
std::vector<KeptReport> findKeptReports(const Request& request, const Analysis& analysis, TestRunData& run);

}  // namespace afv::results
