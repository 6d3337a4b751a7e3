#pragma once

#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "frameworks/testng/classes/catalog.hpp"
#include "support/lazy.hpp"

namespace afv::testng {

/// What depends on the declarations alone, worked out once for all modules and suites. Any thread may use it.
class Inventory {
 public:
  explicit Inventory(const Declarations& declarations);

  const Declarations& declarations() const { return declarations_; }
  const Catalog& catalog(bool allowsReturnValues) const;

  std::span<const std::string_view> classNames() const { return names().all; }
  /// The first class, in any package, that has this name without its package; empty if there is none.
  std::string_view classNamed(std::string_view simpleName) const;
  /// The classes with a `@Test` that names the group.
  std::span<const ClassDecl* const> holdersOf(std::string_view group) const;
  bool isExtended(const ClassDecl& type) const;

 private:
  struct ClassNames {
    std::vector<std::string_view> all;
    std::vector<std::string_view> simple;
  };

  const ClassNames& names() const;

  const Declarations& declarations_;
  Catalog voidOnly_;
  Lazy<std::optional<Catalog>> withValues_;
  Lazy<ClassNames> names_;
  Lazy<HashMap<std::string_view, std::vector<const ClassDecl*>>> holders_;
  Lazy<HashSet<const ClassDecl*>> superclasses_;
};

}  // namespace afv::testng
