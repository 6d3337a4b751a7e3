#pragma once

#include "frameworks/testng/plan/assessment.hpp"
#include "frameworks/testng/plan/unknowns.hpp"
#include "support/java_pattern.hpp"

namespace afv::testng {

/// Reports an entry that is no regular expression, or that we cannot decide. Returns whether it was either.
bool reportBadPattern(Assessment& assessment, const Pattern& pattern, const Entry& entry, Culprit culprit);

/// The same for an entry that selects tests. If we cannot decide it, any test may take part.
bool reportBadFilter(Unknowns& unknowns, Assessment& assessment, const Pattern& pattern, const Entry& entry);

}  // namespace afv::testng
