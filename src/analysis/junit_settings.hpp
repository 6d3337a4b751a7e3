#pragma once

#include <span>

#include "model/module.hpp"
#include "workspace/walk.hpp"
#include "workspace/workspace.hpp"

namespace afv::analysis {

/// Marks the tasks for which the build or the module's `junit-platform.properties` changes Jupiter's order.
void noteJUnitSettings(const workspace::Workspace& workspace, const workspace::Listing& listing,
                       std::span<Module> modules);

}  // namespace afv::analysis
