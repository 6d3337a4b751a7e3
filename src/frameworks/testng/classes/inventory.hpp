#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "frameworks/testng/classes/catalog.hpp"
#include "support/lazy.hpp"
#include "support/text_source.hpp"

namespace afv::testng {

/// What depends on the declarations alone, worked out once for all modules and suites. Any thread may use it.
class Inventory {
 public:
  /// A Java file that has nothing to do with TestNG, and sets system properties.
  struct PropertySetter {
    std::string_view file;
    std::vector<std::string> names;  ///< `*` stands for one that is computed.
  };

  Inventory(const Declarations& declarations, TextSource read, std::span<const std::string> javaFiles);

  const Declarations& declarations() const { return declarations_; }
  const Catalog& catalog(bool allowsReturnValues) const;

  std::span<const std::string_view> classNames() const { return names().all; }
  /// The first class, in any package, that has this name without its package; empty if there is none.
  std::string_view classNamed(std::string_view simpleName) const;
  /// The classes with a `@Test` that names the group.
  std::span<const ClassDecl* const> holdersOf(std::string_view group) const;
  /// The groups that any test or configuration method is in, sorted. One whose value is unknown is the empty name.
  std::span<const std::string_view> groupNames() const;
  bool isExtended(const ClassDecl& type) const;

  /// Empty for a class from a library.
  std::string sourceOf(const ClassDecl& type) const;
  /// The classes that TestNG never calls itself, and whose code sets parameters.
  std::span<const ClassDecl* const> parameterHelpers() const;
  /// This reads nearly all of the project again.
  std::span<const PropertySetter> propertySetters() const;

 private:
  struct ClassNames {
    std::vector<std::string_view> all;
    std::vector<std::string_view> simple;
  };

  const ClassNames& names() const;

  const Declarations& declarations_;
  TextSource read_;
  std::span<const std::string> javaFiles_;
  Catalog voidOnly_;
  Lazy<std::optional<Catalog>> withValues_;
  Lazy<ClassNames> names_;
  Lazy<HashMap<std::string_view, std::vector<const ClassDecl*>>> holders_;
  Lazy<std::vector<std::string_view>> groups_;
  Lazy<HashSet<const ClassDecl*>> superclasses_;
  Lazy<std::vector<const ClassDecl*>> parameterHelpers_;
  Lazy<std::vector<PropertySetter>> propertySetters_;
};

}  // namespace afv::testng
