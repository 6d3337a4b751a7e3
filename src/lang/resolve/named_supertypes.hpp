#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "lang/resolve/name_resolver.hpp"
#include "support/hash_map.hpp"

namespace afv::resolve {

/// The supertypes that classes name, before cycles and overlong chains are cut. Each thread needs its own.
///
/// The name after `extends` may be an inherited member type, so resolving it takes the supertypes of other classes,
/// and in broken code those of the class itself. To keep that from going round in a circle, the answer is defined in
/// passes: each pass resolves names with the supertypes of the pass before, and pass 0 knows none. An earlier pass is
/// worked out only for the classes that a later one asks about.
class NamedSupertypes final : public Hierarchy {
 public:
  /// Real code needs a second pass now and then, and hardly ever a third.
  static constexpr size_t lastPass = 8;

  explicit NamedSupertypes(const SymbolTable& table, size_t pass = lastPass) : table_(table), pass_(pass) {}

  std::span<const Symbol* const> supertypesOf(const Symbol& type) override;
  bool mayInheritType(const Symbol& type, std::string_view name) override;

 private:
  std::vector<const Symbol*> resolveWritten(const Symbol& type);
  std::vector<const Symbol*> findCompiled(const Symbol& type) const;

  const SymbolTable& table_;
  size_t pass_;
  std::unique_ptr<NamedSupertypes> passBefore_;
  std::optional<NameResolver> names_;
  HashMap<const Symbol*, std::vector<const Symbol*>> answers_;
};

}  // namespace afv::resolve
