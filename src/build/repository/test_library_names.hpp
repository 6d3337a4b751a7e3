// What the group and the name of a library tell of its use in tests.

#pragma once

#include <algorithm>
#include <array>
#include <string_view>

#include "build/repository/coordinate.hpp"
#include "support/paths.hpp"
#include "support/text.hpp"

namespace afv::build {

/// True of the groups of TestNG and JUnit.
inline bool isFrameworkGroup(std::string_view group) {
  return group == "org.testng" || group == "junit" || group.starts_with("org.junit.");
}

/// Whether a group or a name suggests a library that is, or may bring, a test framework.
inline bool soundsLikeTestLibrary(std::string_view name) {
  static constexpr auto words =
      std::to_array<std::string_view>({"test", "junit", "jupiter", "spock", "serenity", "karate", "surefire"});
  return std::ranges::any_of(words, [&](std::string_view word) { return contains(name, word); });
}

/// The name of a Gradle project is its folder.
inline bool mayBeTestLibrary(const Coordinate& library) {
  return isFrameworkGroup(library.group) || soundsLikeTestLibrary(fileNameOf(library.name)) ||
         soundsLikeTestLibrary(library.classifier);
}

}  // namespace afv::build
