#pragma once

#include "launch/builds.hpp"
#include "model/scope.hpp"

namespace afv::launch {

/// The execution or task that runs the test in a full build; if none does, the one that comes nearest.
const TestTask& ownerOf(const Build& build, Framework framework, const TestNode& node);

/// Whether a full run of one of the build's tasks loads the class, as far as its source set and its patterns
/// tell.
bool loadsClass(const Build& build, const TestTask& task, const ClassDecl& type);

}  // namespace afv::launch
