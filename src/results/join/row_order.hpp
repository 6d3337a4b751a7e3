#pragma once

#include <span>

#include "results/join/row_matcher.hpp"

namespace afv::results {

/// Matches those of a Jupiter class's rows whose names fit several tests or none, as `[1] 10` and the rows of a
/// factory do. It changes nothing unless the rows fit all tests of the class, one after the other.
void matchByRunningOrder(std::span<const Row> rows, std::span<RowMatch> matches, const ReportFile& file);

}  // namespace afv::results
