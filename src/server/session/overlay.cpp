// Takes the results of some flows from a scan, which has those of all that was open.
#include "server/session/overlay.hpp"

#include "features/last_run.hpp"

namespace afv::server {

Overlay overlayOf(const Scan& scan, const features::Flows& flows) {
  return {scan.number, features::narrowRun(scan.run, scan.files, flows)};
}

std::optional<Overlay> overlayOfLastScan(ReportScans& scans, const features::Flows& flows) {
  const auto scan = scans.last(flows.root);
  if (!scan || !features::coversFlows(scan->get().files, flows)) return {};
  return overlayOf(scan->get(), flows);
}

}  // namespace afv::server
