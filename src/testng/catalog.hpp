#pragma once

#include <deque>
#include <string_view>
#include <vector>

#include "support/hash_map.hpp"
#include "testng/definition.hpp"

namespace afv::testng {

/// What TestNG finds in a class, with all that it inherits.
struct ClassFacts {
  const ClassDecl* type = nullptr;
  const ClassFacts* base = nullptr;
  ClassTest classTest;
  bool isIgnored = false;     ///< By `@Ignore` on it or on a superclass.
  bool showsBridges = false;  ///< TestNG leaves out a class's own bridge methods, unless it has default methods.
  /// The nearest class at or above it with a base outside the sources, or with a file that was read only in part.
  const ClassDecl* gap = nullptr;
  std::string_view unknownInterface;
  std::vector<const Definition*> tests;  ///< Sorted by name.
  /// Configuration methods, data providers and factories, which follow Java's inheritance.
  std::vector<const Definition*> members;
  std::vector<const MethodDecl*> valueTests;  ///< Methods that would be tests if they were void.
};

/// Reads each class once. What it hands out lives as long as it does.
class Catalog {
 public:
  explicit Catalog(bool allowsReturnValues) : allowsReturnValues_(allowsReturnValues) {}

  const ClassFacts& factsOf(const ClassDecl& type) { return read(type); }

  /// The methods of this name that the class declares or inherits, nearest first.
  std::vector<const MethodDecl*> methodsNamed(const ClassDecl& type, std::string_view name);

 private:
  struct Record : ClassFacts {
    std::vector<Definition*> own;
    std::vector<const Definition*> notOverridden;  ///< As `members`, with those that this class cannot see.
    std::vector<const MethodDecl*> defaultMethods;
    std::vector<const MethodDecl*> methodsByName;  ///< Filled when first needed.
  };

  Record& read(const ClassDecl& type);
  void readMethod(Record& record, const MethodDecl& method);
  void collectTests(Record& record);
  static void addBridgeTests(Record& record);
  void collectMembers(Record& record, const Record* base);
  void qualify(const Record& record, Entry& entry);
  /// The definitions that its interfaces give the class.
  std::vector<const Definition*> defaultsOf(const Record& record);

  bool allowsReturnValues_;
  std::deque<Record> records_;
  std::deque<Definition> definitions_;
  HashMap<const ClassDecl*, Record*> recordOf_;
};

}  // namespace afv::testng
