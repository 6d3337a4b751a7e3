#pragma once

// What TestNG's annotations say about one method, whichever class comes to run it.

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "model/scope.hpp"

namespace afv::testng {

struct ClassFacts;

/// One name in an annotation or a suite file.
struct Entry {
  std::string_view text;  ///< If it is not known, the expression as written.
  Location location;
  bool isKnown = true;
  bool isLiteral = false;
  bool isAmbiguous = false;  ///< Several classes have a method of this name, and TestNG picks `owner` by hash.
  /// For a bare name in `dependsOnMethods`: the class of the method that it means, if there is such a method.
  const ClassDecl* owner = nullptr;
};

/// The lists that a class-level `@Test` passes down.
struct TestLists {
  std::vector<std::string_view> groups;
  std::vector<Entry> neededMethods;
  std::vector<Entry> neededGroups;
};

/// What the class-level `@Test` annotations at and above a class add up to.
struct ClassTest : TestLists {
  const Annotation* annotation = nullptr;  ///< The nearest one.
  const ClassDecl* holder = nullptr;       ///< The class that has it.
  std::string_view description;
  const Value* provider = nullptr;  ///< The nearest one's `dataProvider`, unless that is empty.
  const Value* providerClass = nullptr;
};

/// One role of a method. A method with several annotations has a definition for each.
struct Definition : TestLists {
  enum class Role : uint8_t { Test, Config, Provider, Factory };

  const MethodDecl* method = nullptr;
  const ClassDecl* copiedInto = nullptr;   ///< For the compiler's copy of an inherited method, the class that has it.
  const ClassFacts* ownerFacts = nullptr;  ///< The facts of `owner()`.
  const Annotation* annotation = nullptr;  ///< The method's own; null for a test that a class-level `@Test` makes.
  const Definition* replaced = nullptr;    ///< The inherited test that this one overrides.
  const Value* provider = nullptr;         ///< Its own `dataProvider`, unless that is empty.
  uint32_t nameHash = 0;
  Role role = Role::Test;
  ConfigKind kind = ConfigKind::BeforeMethod;
  bool isEnabled = true;
  bool hasIgnore = false;
  bool alwaysRun = false;
  bool ignoresMissing = false;
  bool isOncePerTest = false;     ///< `firstTimeOnly` or `lastTimeOnly`.
  bool hasUnknownSwitch = false;  ///< `enabled` or the like is a constant from outside the sources.
  int priority = 0;
  int invocationCount = 1;
  std::string_view description;
  /// The groups that a group method surrounds, or a method's `onlyForGroups`.
  std::vector<std::string_view> forGroups;

  std::string_view name() const { return method->name; }
  /// The declaring class, as TestNG sees it.
  const ClassDecl& owner() const { return copiedInto ? *copiedInto : *method->owner; }
  /// As `shop.CartTest.pay`, which is how `dependsOnMethods` names it from another class.
  std::string qualifiedName() const { return owner().name + '.' + method->name; }
  bool isTest() const { return role == Role::Test; }
  bool hasDependencies() const { return !neededMethods.empty() || !neededGroups.empty(); }
};

inline bool isSuiteKind(const Definition& definition) {
  return !definition.isTest() &&
         (definition.kind == ConfigKind::BeforeSuite || definition.kind == ConfigKind::AfterSuite);
}

/// Empty if the annotation is null or lacks the attribute.
std::span<const Value> valuesOf(const Annotation* annotation, std::string_view attribute);
const Value* valueOf(const Annotation* annotation, std::string_view attribute);
/// Empty unless the attribute is a known string.
std::string_view textOf(const Annotation* annotation, std::string_view attribute);
/// Whether the attribute is written, and known to be false.
bool isSwitchedOff(const Annotation* annotation, std::string_view attribute);

Entry entryOf(const Value& value, const ClassDecl& holder);

/// Adds the class's own `@Test`, if it has one, to what it inherits.
void addClassTest(ClassTest& inherited, const ClassDecl& type);

/// Its `groups` are the method's own: class-level ones depend on the class that runs it.
Definition defineTest(const MethodDecl& method, const Annotation* own, const ClassTest& classTest);
Definition defineConfig(const MethodDecl& method, const Annotation& own, ConfigKind kind, const ClassTest& classTest);

}  // namespace afv::testng
