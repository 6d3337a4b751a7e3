#pragma once

#include <span>
#include <string>
#include <vector>

#include "build/builds.hpp"
#include "workspace/workspace.hpp"

namespace afv::analysis {

/// Gives each module, and each of its tasks, the listeners that its own `META-INF/services` registers.
void addOwnListeners(const workspace::Workspace& workspace, const workspace::Listing& listing,
                     std::span<Module> modules);

/// Does the same with those of the modules that it depends on.
void addListenersOfOtherModules(const workspace::Workspace& workspace, const workspace::Listing& listing,
                                const build::Builds& builds, std::span<Module> modules);

/// Does the same with those of its jars, and returns whether there were any. This resolves the class path of each
/// module that runs TestNG, and opens its jars.
bool addListenersOfJars(workspace::Workspace& workspace, const build::Builds& builds, std::span<Module> modules);

}  // namespace afv::analysis
