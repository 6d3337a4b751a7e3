#pragma once

#include <vector>

#include "model/diagnostic.hpp"

namespace afv {

/// Sorts them by place, and joins those that several scopes report of one line.
void mergeDiagnostics(std::vector<Diagnostic>& diagnostics);

/// Makes one finding of all that have the same code, severity and cause. It is the first, with their count and a few of
/// their places.
void foldByCause(std::vector<Diagnostic>& diagnostics);

}  // namespace afv
