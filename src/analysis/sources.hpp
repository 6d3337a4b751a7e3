#pragma once

#include <span>
#include <string>
#include <vector>

#include "analysis/focus.hpp"
#include "analysis/suites.hpp"

namespace afv::analysis {

/// Reads the modules that the focus touches. Suites and base classes can reach any module, so with them it reads all.
Declarations declareSources(workspace::Workspace& workspace, const Focus& focus, std::span<const std::string> paths,
                            std::span<const SuiteInput> suites, std::vector<Diagnostic>& problems);

}  // namespace afv::analysis
