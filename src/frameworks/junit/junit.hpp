#pragma once

// The rules of JUnit 4 and 5. Every function here may run on several threads at once.

#include <optional>
#include <span>

#include "model/analysis.hpp"

namespace afv::junit {

/// JUnit's annotations, and the types that their attributes name.
std::span<const LibraryType> libraryTypes();

/// One scope of the module's classes, or none if they hold no JUnit test. `classes` are sorted by name, and include
/// abstract ones and ones without tests. Layers are left at 0.
std::optional<Scope> analyseModule(const Module& module, std::span<const ClassDecl* const> classes, Detail detail);

}  // namespace afv::junit
