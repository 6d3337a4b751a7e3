#pragma once

#include "results/join/source_index.hpp"
#include "results/parse/report.hpp"

namespace afv::results {

/// Files the rows of a JUnit-style report so that those of one class in one context are together, and no others.
void refileRows(Report& report, const ReportFile& file, const SourceIndex& index);

}  // namespace afv::results
