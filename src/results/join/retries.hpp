#pragma once

#include <deque>
#include <functional>
#include <span>

#include "results/join/row_matcher.hpp"
#include "results/parse/report.hpp"

namespace afv::results {

/// Surefire and Gradle write a retried TestNG attempt as an ordinary skip. This marks those of one class as attempts.
void markRetries(std::span<Row> rows, const std::deque<Problem>& problems,
                 const std::function<RowMatch(const Row&)>& match);

}  // namespace afv::results
