#pragma once

// JUnit's annotations by name, and the ways in which JUnit looks for them.

#include <string_view>
#include <vector>

#include "model/declarations.hpp"

namespace afv::junit {

namespace jupiter {
inline constexpr std::string_view test = "org.junit.jupiter.api.Test";
inline constexpr std::string_view testFactory = "org.junit.jupiter.api.TestFactory";
inline constexpr std::string_view testTemplate = "org.junit.jupiter.api.TestTemplate";
inline constexpr std::string_view repeatedTest = "org.junit.jupiter.api.RepeatedTest";
inline constexpr std::string_view parameterizedTest = "org.junit.jupiter.params.ParameterizedTest";
inline constexpr std::string_view beforeAll = "org.junit.jupiter.api.BeforeAll";
inline constexpr std::string_view beforeEach = "org.junit.jupiter.api.BeforeEach";
inline constexpr std::string_view afterEach = "org.junit.jupiter.api.AfterEach";
inline constexpr std::string_view afterAll = "org.junit.jupiter.api.AfterAll";
inline constexpr std::string_view nested = "org.junit.jupiter.api.Nested";
inline constexpr std::string_view disabled = "org.junit.jupiter.api.Disabled";
inline constexpr std::string_view displayName = "org.junit.jupiter.api.DisplayName";
inline constexpr std::string_view tag = "org.junit.jupiter.api.Tag";
inline constexpr std::string_view order = "org.junit.jupiter.api.Order";
inline constexpr std::string_view testMethodOrder = "org.junit.jupiter.api.TestMethodOrder";
inline constexpr std::string_view testClassOrder = "org.junit.jupiter.api.TestClassOrder";
inline constexpr std::string_view testInstance = "org.junit.jupiter.api.TestInstance";
inline constexpr std::string_view execution = "org.junit.jupiter.api.parallel.Execution";
inline constexpr std::string_view methodSource = "org.junit.jupiter.params.provider.MethodSource";
}  // namespace jupiter

namespace junit4 {
inline constexpr std::string_view test = "org.junit.Test";
inline constexpr std::string_view beforeClass = "org.junit.BeforeClass";
inline constexpr std::string_view before = "org.junit.Before";
inline constexpr std::string_view after = "org.junit.After";
inline constexpr std::string_view afterClass = "org.junit.AfterClass";
inline constexpr std::string_view ignore = "org.junit.Ignore";
inline constexpr std::string_view fixMethodOrder = "org.junit.FixMethodOrder";
inline constexpr std::string_view runWith = "org.junit.runner.RunWith";
inline constexpr std::string_view orderWith = "org.junit.runner.OrderWith";
inline constexpr std::string_view category = "org.junit.experimental.categories.Category";
}  // namespace junit4

/// The annotations of this type that are present, or on an annotation that is, and so on. The nearest come first.
std::vector<const Annotation*> findAllComposed(const std::vector<Annotation>& annotations, std::string_view type);

/// The first of them, or null.
const Annotation* findComposed(const std::vector<Annotation>& annotations, std::string_view type);

/// Null unless the annotation is there and the attribute is written.
const Value* valueOf(const Annotation* annotation, std::string_view attribute = "value");

/// The value if it is a known string, and else nothing.
std::string_view textOf(const Value* value);

/// The text of `@DisplayName`; empty without one.
std::string_view displayNameOf(const std::vector<Annotation>& annotations);

/// The last part of a class's name, as `Inner`.
inline std::string_view simpleNameOf(std::string_view binaryName) {
  return binaryName.substr(binaryName.find_last_of(".$") + 1);
}

}  // namespace afv::junit
