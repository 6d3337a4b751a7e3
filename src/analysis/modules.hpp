#pragma once

#include <span>
#include <vector>

#include "analysis/focus.hpp"
#include "analysis/suites.hpp"
#include "workspace/walk.hpp"

namespace afv::analysis {

struct ModuleSet {
  std::vector<Module> modules;  ///< Sorted by path.
  /// For each module, its classes by name; none if the module is there only for a suite file.
  std::vector<std::vector<const ClassDecl*>> classes;
};

/// The modules of the chosen classes and of the suite files, with what their builds state.
ModuleSet gatherModules(const workspace::Workspace& workspace, const workspace::Listing& listing,
                        const Declarations& declarations, const Focus& focus, std::span<const SuiteInput> suites,
                        std::vector<Diagnostic>& problems);

}  // namespace afv::analysis
