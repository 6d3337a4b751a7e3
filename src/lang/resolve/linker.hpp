#pragma once

#include <span>
#include <string_view>

#include "lang/resolve/named_supertypes.hpp"

namespace afv::resolve {

/// Gives classes supertypes that form no cycle and no chain past the limit. Where those are cut depends only on the
/// classes, and not on which is asked about first. Each thread needs its own; they share the links in the symbols.
class Linker final : public Hierarchy {
 public:
  explicit Linker(const SymbolTable& table) : table_(table), named_(table) {}

  const Links& linksOf(const Symbol& type);

  std::span<const Symbol* const> supertypesOf(const Symbol& type) override { return linksOf(type).supertypes; }
  bool mayInheritType(const Symbol& type, std::string_view name) override;

 private:
  void linkWithAncestors(const Symbol& start);
  void linkGroup(std::span<const Symbol*> group);

  const SymbolTable& table_;
  NamedSupertypes named_;
};

}  // namespace afv::resolve
