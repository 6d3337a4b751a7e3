#pragma once

// The rules of JUnit 4, 5 and 6. Every function here may run on several threads at once.

#include <optional>
#include <span>
#include <string_view>

#include "model/analysis.hpp"

namespace afv::junit {

/// JUnit's annotations, and the types that their attributes name.
std::span<const LibraryType> libraryTypes();

/// The one constant of JUnit's that its annotations are given.
inline constexpr struct {
  std::string_view type = "org.junit.jupiter.api.Order";
  std::string_view field = "DEFAULT";
  int32_t value = INT32_MAX / 2;
} defaultOrder;

/// One scope of the module's classes, or none if they hold no JUnit test. `classes` are sorted by name, and include
/// abstract ones and ones without tests. Layers are left at 0. `jupiterVersion` is empty if it is unknown.
std::optional<Scope> analyseModule(const Module& module, std::span<const ClassDecl* const> classes, Detail detail,
                                   std::string_view jupiterVersion = {});

/// Whether the class is `@Nested`, and so runs within its outer class and each subclass of that.
bool isNestedTestClass(const ClassDecl& declaration);

}  // namespace afv::junit
