#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "model/declarations.hpp"

namespace afv::junit {

/// What a build's filter sees of a JUnit 4 test's `@Category` annotations, as binary names.
struct Categories {
  std::vector<std::string_view> named;
  std::vector<std::string_view> withSupertypes;
  bool hasAnyOfClass = false;
};

/// Which base classes count. Java gives a class only the nearest of their annotations.
enum class BaseCategories : bool { Nearest, All };

bool isCategory(const Annotation& annotation);

/// Nothing if a category, or a supertype of one, cannot be read.
std::optional<Categories> findCategories(const ClassDecl& runningClass, const MethodDecl& test, BaseCategories bases);

}  // namespace afv::junit
