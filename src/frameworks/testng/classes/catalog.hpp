#pragma once

#include <cstdint>
#include <list>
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
  /// Its own annotations, or those of its methods, hold an unknown value or name code that TestNG calls.
  bool hasUnknowns = false;
  bool isIgnored = false;     ///< By `@Ignore` on it or on a superclass.
  bool showsBridges = false;  ///< TestNG leaves out a class's own bridge methods, unless it has default methods.
  /// The nearest class at or above it with a base outside the sources, or with a file that was read only in part.
  const ClassDecl* gap = nullptr;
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

/// Reads each class when it is first asked for. What it hands out lives as long as it does. Any thread may use it.
class Catalog {
 public:
  Catalog(const Declarations& declarations, bool allowsReturnValues);

  const ClassFacts& factsOf(const ClassDecl& type) const { return read(type); }

  std::vector<const MethodDecl*> methodsNamed(const ClassDecl& type, std::string_view name) const {
    return read(type).methodsNamed(name);
  }

 private:
  struct Record : ClassFacts {
    std::vector<Definition> own;
    std::list<Definition> copies;                  ///< Of methods that the compiler copies into it.
    std::vector<const Definition*> notOverridden;  ///< As `members`, with those that this class cannot see.
  };

  const Record& read(const ClassDecl& type) const;
  void fill(Record& record, const ClassDecl& type) const;
  void readMethod(Record& record, const MethodDecl& method) const;
  void collectTests(Record& record) const;
  static void addBridgeTests(Record& record);
  void collectMembers(Record& record, const Record* base) const;
  static const Definition* asCopied(Record& record, const Definition* inherited);
  static void qualify(const Record& record, Entry& entry);
  /// The definitions that its interfaces give the class.
  std::vector<const Definition*> defaultsOf(const Record& record) const;

  bool allowsReturnValues_;
  HashSet<std::string_view> ignoredPackages_;
  HashMap<const ClassDecl*, uint32_t> indexOf_;
  std::vector<Lazy<Record>> records_;
};

inline uint32_t hashOfName(std::string_view name) { return static_cast<uint32_t>(Hash<std::string_view>()(name)); }

}  // namespace afv::testng
