#pragma once

#include <span>
#include <vector>

#include "analysis/focus.hpp"
#include "build/builds.hpp"
#include "workspace/walk.hpp"
#include "workspace/workspace.hpp"

namespace afv::analysis {

/// The modules, sorted by path, with what their builds state.
std::vector<Module> describeModules(const workspace::Workspace& workspace, const workspace::Listing& listing,
                                    const build::Builds& builds, const HashSet<const Module*>& found);

/// For each module, its classes by name; none if the focus chose none of them.
std::vector<std::vector<const ClassDecl*>> classesByModule(const workspace::Workspace& workspace,
                                                           std::span<const Module> modules,
                                                           const Declarations& declarations, const Focus& focus,
                                                           std::vector<Diagnostic>& problems);

/// The one of `modules` that holds the file; null if none does.
const Module* findModuleOf(std::string_view file, std::span<const Module> modules,
                           const workspace::Workspace& workspace);

}  // namespace afv::analysis
