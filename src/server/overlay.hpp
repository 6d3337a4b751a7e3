#pragma once

// Reports are read for all that is open of a project, so that one scan serves any flow that is shown later.

#include <optional>

#include "server/flows.hpp"
#include "server/report_scans.hpp"

namespace afv::server {

/// Completes `choice` for the target, and returns the scan.
ReportScans::Scanner prepareScan(Projects& projects, const Target& target, const Flows& flows, ScanChoice& choice);

Overlay overlayOf(const Scan& scan, const Flows& flows);

/// Nothing unless the last scan of their project covered these flows.
std::optional<Overlay> overlayOfLastScan(ReportScans& scans, const Flows& flows);

}  // namespace afv::server
