#pragma once

#include <cstdint>
#include <string_view>
#include <utility>
#include <vector>

#include "frameworks/testng/classes/definition.hpp"
#include "support/hash_map.hpp"
#include "support/lazy.hpp"

namespace afv::testng {

/// A method with the hash of its name.
using HashedMethod = std::pair<uint32_t, const MethodDecl*>;

/// What TestNG finds in a class, with all that it inherits.
struct ClassFacts {
  const ClassDecl* type = nullptr;
  const ClassFacts* base = nullptr;
  uint32_t depth = 0;  ///< The number of its superclasses in the sources.
  std::string_view simpleName;
  ClassTest classTest;
  std::string_view ignoredPackage;  ///< The nearest package at or above its own that has `@Ignore`, if any.
  /// Its own annotations, or those of its methods, hold an unknown value or name code that TestNG calls. Or it
  /// `mayShowBridges`.
  bool hasUnknowns = false;
  bool isIgnored = false;     ///< By `@Ignore` on it or on a superclass.
  bool showsBridges = false;  ///< TestNG leaves out a class's own bridge methods, unless it has default methods.
  /// It has annotated bridge methods, and an interface outside the sources that may have default methods.
  bool mayShowBridges = false;
  /// The nearest class at or above it with a base outside the sources, or with a file that was read only in part.
  const ClassDecl* partlyKnown = nullptr;
  std::string_view unknownInterface;
  std::vector<const Definition*> tests;  ///< Sorted by name.
  /// Configuration methods, data providers and factories, which follow Java's inheritance.
  std::vector<const Definition*> members;
  std::vector<const MethodDecl*> defaultMethods;
  std::vector<const MethodDecl*> valueTests;      ///< Methods that would be tests if they were void.
  Lazy<std::vector<HashedMethod>> methodsByHash;  ///< Its own.

  /// The methods of this name that the class declares or inherits, nearest first.
  std::vector<const MethodDecl*> methodsNamed(std::string_view name) const;
};

inline uint32_t hashOfName(std::string_view name) { return static_cast<uint32_t>(Hash<std::string_view>()(name)); }

}  // namespace afv::testng
