#pragma once

#include "results/kept_report.hpp"
#include "results/parse/report.hpp"

namespace afv::results {

/// The part as if it had been read from a report. It must outlive the result.
Report reportOf(const KeptPart& part);

}  // namespace afv::results
