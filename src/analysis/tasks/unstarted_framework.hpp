#pragma once

#include <vector>

#include "model/diagnostic.hpp"
#include "model/module.hpp"
#include "model/scope.hpp"

namespace afv::analysis {

/// Warns once of the module's TestNG classes that lie in folders for which no task starts TestNG.
std::vector<Diagnostic> reportUnstartedTestng(const Module& module, const Scope& ofAllClasses);

}  // namespace afv::analysis
