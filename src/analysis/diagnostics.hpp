#pragma once

#include <span>
#include <string>
#include <vector>

#include "analysis/focus.hpp"

namespace afv::analysis {

/// Leaves out the problems of reading that `@SuppressWarnings` turns off, now that the files' classes are known.
std::vector<Diagnostic> withoutSuppressed(std::vector<Diagnostic> problems, const Declarations& declarations);

/// Says what was looked for in the paths.
Diagnostic noTestsFound(std::span<const std::string> paths, std::span<const std::string> javaFiles, const Focus& focus,
                        const Declarations& declarations);

}  // namespace afv::analysis
