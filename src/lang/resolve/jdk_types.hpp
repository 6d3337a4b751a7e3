#pragma once

#include <span>
#include <string_view>

#include "model/declarations.hpp"

namespace afv::java {

/// The JDK types that test sources commonly name without a single-type import.
std::span<const LibraryType> jdkTypes();

inline bool isJdkName(std::string_view name) {
  return name.starts_with("java.") || name.starts_with("javax.") || name.starts_with("jdk.");
}

}  // namespace afv::java
