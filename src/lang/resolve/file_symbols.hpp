#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "lang/resolve/symbol.hpp"
#include "support/hash_map.hpp"

namespace afv::resolve {

/// The symbols of the classes that one source file declares.
class FileSymbols {
 public:
  void build(FileId file, std::string_view path, const FileSyntax& syntax);

  std::span<const Symbol> all() const { return symbols_; }
  /// A member type that `outer` itself declares, or a top-level type if that is null. Of two, the first.
  const Symbol* find(const Symbol* outer, std::string_view name) const;

 private:
  std::vector<Symbol> symbols_;  ///< The top-level types come first, and the members of one class are adjacent.
  HashMap<MemberKey, const Symbol*> index_;  ///< Empty if there are few.
};

/// `separator` is `.` after a package and `$` after a class.
std::string binaryNameOf(std::string_view parent, char separator, std::string_view name);

/// A field that the class itself declares.
const FieldSymbol* findDeclaredField(const Symbol& owner, std::string_view name);

}  // namespace afv::resolve
