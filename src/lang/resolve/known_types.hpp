#pragma once

#include <algorithm>
#include <array>
#include <deque>
#include <span>
#include <string_view>
#include <vector>

#include "lang/resolve/constant.hpp"
#include "lang/resolve/symbol.hpp"
#include "model/declarations.hpp"
#include "support/hash_map.hpp"

namespace afv::resolve {

/// The types that we know by name without reading them: common ones of the JDK, and those of the test frameworks. With
/// them, `import org.testng.annotations.*` is resolved although no class path is at hand.
class KnownTypes {
 public:
  /// These come on top of the JDK's, and must outlive it.
  KnownTypes(std::span<const LibraryType> types, std::span<const LibraryConstant> constants);

  std::span<const Symbol* const> named(std::string_view simpleName) const;
  /// `separator` is `.` after a package and `$` after a class.
  const Symbol* find(std::string_view parent, char separator, std::string_view name) const;
  const Symbol* find(std::string_view binaryName) const;
  Constant constantOf(std::string_view type, std::string_view field) const;

 private:
  std::deque<Symbol> symbols_;
  HashMap<std::string_view, std::vector<const Symbol*>> bySimpleName_;
  std::span<const LibraryConstant> constants_;
};

inline bool isJdkName(std::string_view name) {
  // Other packages below `com.sun` and `org.w3c` belong to libraries.
  constexpr auto packages = std::to_array<std::string_view>(
      {"java.", "javax.", "jdk.", "com.sun.net.httpserver.", "org.w3c.dom.", "org.xml.sax."});
  return std::ranges::any_of(packages, [&](std::string_view package) { return name.starts_with(package); });
}

inline bool isOfFramework(const Symbol& type) { return type.isKnownType() && !isJdkName(type.name); }

}  // namespace afv::resolve
