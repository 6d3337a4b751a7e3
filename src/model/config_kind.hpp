// The moments at which a framework calls set-up and tear-down methods, which TestNG calls configuration methods.

#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace afv {

/// In nesting order, outermost first.
enum class ConfigKind : uint8_t {
  BeforeSuite,
  BeforeTest,
  BeforeClass,
  BeforeGroups,
  BeforeMethod,
  AfterMethod,
  AfterGroups,
  AfterClass,
  AfterTest,
  AfterSuite,
};

/// The name in JSON, as `beforeMethod`.
constexpr std::string_view toString(ConfigKind kind) {
  constexpr std::array names = {"beforeSuite", "beforeTest",  "beforeClass", "beforeGroups", "beforeMethod",
                                "afterMethod", "afterGroups", "afterClass",  "afterTest",    "afterSuite"};
  return names.at(static_cast<size_t>(kind));
}

constexpr bool isSetUp(ConfigKind kind) { return kind <= ConfigKind::BeforeMethod; }

constexpr bool isSuiteKind(ConfigKind kind) {
  return kind == ConfigKind::BeforeSuite || kind == ConfigKind::AfterSuite;
}

constexpr bool isGroupKind(ConfigKind kind) {
  return kind == ConfigKind::BeforeGroups || kind == ConfigKind::AfterGroups;
}

/// Suite and `<test>` methods run once for all classes, whether or not a class has tests.
constexpr bool spansClasses(ConfigKind kind) { return kind < ConfigKind::BeforeClass || kind > ConfigKind::AfterClass; }

}  // namespace afv
