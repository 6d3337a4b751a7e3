#pragma once

#include "diagnostics/reporter.hpp"
#include "model/module.hpp"
#include "model/scope.hpp"

namespace afv::testng {

/// Reports the dependencies of a module's scope that its version of Surefire cannot follow.
void reportDependenciesAcrossClasses(const Module& module, const Scope& scope, Reporter& reporter);

}  // namespace afv::testng
