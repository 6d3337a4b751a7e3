#pragma once

#include <string>

#include "results/parse/report.hpp"

namespace afv::results {

/// Parses a `<testrun>` in place.
void readIdeaReport(std::string& bytes, Report& report);

}  // namespace afv::results
