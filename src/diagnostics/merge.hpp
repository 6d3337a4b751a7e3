#pragma once

#include <vector>

#include "model/diagnostic.hpp"

namespace afv {

/// Sorts them by place, and joins those that several scopes report of one line.
void mergeDiagnostics(std::vector<Diagnostic>& diagnostics);

}  // namespace afv
