#pragma once

#include <cstdint>
#include <list>
#include <string_view>
#include <vector>

#include "frameworks/testng/classes/class_facts.hpp"
#include "support/hash_map.hpp"
#include "support/lazy.hpp"

namespace afv::testng {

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

}  // namespace afv::testng
