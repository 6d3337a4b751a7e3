#pragma once

// The classes and packages that a suite or a build names, and that are not there.

#include "frameworks/testng/plan/assessment.hpp"
#include "frameworks/testng/plan/context.hpp"

namespace afv::testng {

void reportMissingClass(const Context& context, Unknowns& unknowns, Assessment& assessment, const Entry& name);

/// Reports the run's listeners that do not exist, or are none.
void reportMissingListeners(const Context& context, Assessment& assessment);

/// For a `<package>` without test classes.
void reportEmptyPackage(const Context& context, Reporter& reporter, const XmlPackage& package);

}  // namespace afv::testng
