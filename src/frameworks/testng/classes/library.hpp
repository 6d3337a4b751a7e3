#pragma once

// What TestNG's own types are called.

#include <array>
#include <string_view>

#include "model/scope.hpp"
#include "support/text.hpp"

namespace afv::testng {

/// The simple names of the configuration annotations, in the order of ConfigKind.
inline constexpr std::array<std::string_view, 10> configAnnotations = {
    "BeforeSuite", "BeforeTest",  "BeforeClass", "BeforeGroups", "BeforeMethod",
    "AfterMethod", "AfterGroups", "AfterClass",  "AfterTest",    "AfterSuite"};

constexpr std::string_view annotationOf(ConfigKind kind) { return configAnnotations[static_cast<size_t>(kind)]; }

/// The simple name of one of TestNG's annotations; empty for any other.
inline std::string_view testngName(const Annotation& annotation) {
  constexpr std::string_view package = "org.testng.annotations.";
  const std::string_view type = annotation.type;
  return type.starts_with(package) ? type.substr(package.size()) : std::string_view();
}

inline const Annotation* findTestng(const std::vector<Annotation>& annotations, std::string_view simpleName) {
  for (const Annotation& annotation : annotations)
    if (annotation.type.ends_with(simpleName.back()) && testngName(annotation) == simpleName) return &annotation;
  return nullptr;
}

inline bool isOnlyForCompilers(const Annotation& annotation) {
  const std::string_view name = withoutPackage(annotation.type);
  return contains(name, "Null") || contains(name, "null") || name == "SuppressWarnings" || name == "Deprecated";
}

/// TestNG's own classes and interfaces hold no tests, so inheriting from them hides nothing.
inline bool isTestngType(std::string_view name) { return name.starts_with("org.testng."); }

}  // namespace afv::testng
