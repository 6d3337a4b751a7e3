#pragma once

// Few reports say that a row is an attempt which was retried. These mark such rows among those of one class.

#include <span>
#include <vector>

#include "results/join/row_matcher.hpp"
#include "results/parse/report.hpp"

namespace afv::results {

/// Surefire and Gradle write a retried TestNG attempt as an ordinary skip, before the last attempt.
void markSkippedAttempts(std::span<Row> rows, const Report& report, RowMatcher& matcher);

/// TestNG 6 writes one as a skip with the test's own exception, in no order.
void markAttemptsOfTestng6(std::span<Row> rows, const Report& report, RowMatcher& matcher);

/// When a class fails as a whole, Surefire 3.5 runs all its tests again, and writes a row for each time.
void dropRowsOfClassReruns(std::vector<Row>& rows, const Report& report, RowMatcher& matcher);

/// Gradle's retry plugin writes one as an ordinary failure, before a row of the same name.
void markFailedAttempts(std::span<Row> rows);

}  // namespace afv::results
