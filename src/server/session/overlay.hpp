#pragma once

#include <optional>

#include "features/flows.hpp"
#include "server/protocol/custom_results.hpp"
#include "server/session/report_scans.hpp"

namespace afv::server {

Overlay overlayOf(const Scan& scan, const features::Flows& flows);

/// Nothing unless the last scan of their project covered these flows.
std::optional<Overlay> overlayOfLastScan(ReportScans& scans, const features::Flows& flows);

}  // namespace afv::server
