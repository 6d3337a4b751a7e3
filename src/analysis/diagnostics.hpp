#pragma once

#include <span>
#include <string>
#include <vector>

#include "analysis/focus.hpp"

namespace afv::analysis {

/// Sorts them by place, and joins those that several scopes report of one line.
void mergeDiagnostics(std::vector<Diagnostic>& diagnostics);

/// Says what was looked for in the paths.
Diagnostic noTestsFound(std::span<const std::string> paths, std::span<const std::string> javaFiles, const Focus& focus,
                        const Declarations& declarations);

}  // namespace afv::analysis
