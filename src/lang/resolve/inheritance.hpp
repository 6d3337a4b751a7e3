#pragma once

// Java's rules for which members a class inherits, and which an import on demand brings. Member types and fields share
// them.

#include <cstddef>
#include <span>
#include <string_view>
#include <vector>

#include "lang/resolve/symbol.hpp"
#include "support/hash_map.hpp"
#include "support/text_source.hpp"

namespace afv::resolve {

/// Where the search for an inherited member learns the supertypes of a class.
class Hierarchy {
 public:
  virtual ~Hierarchy() = default;

  /// They are loaded, and one that is not resolved is null. They may form a cycle.
  virtual std::span<const Symbol* const> supertypesOf(const Symbol& type) = 0;
  /// False only if no ancestor has a member type of this name.
  virtual bool mayInheritType(const Symbol& type, std::string_view name) = 0;
};

/// The member that `type` inherits, given `findDeclared`, which finds it among those that one class itself declares.
template <class Member>
const Member* findInherited(const Symbol& type, Hierarchy& hierarchy, const auto& findDeclared) {
  struct Ancestor {
    const Symbol* symbol;
    size_t distance;
    bool isInPackage;  ///< It and all the classes on the way to it are in the package of `type`.
  };
  std::vector<Ancestor> waiting;
  const auto addSupertypes = [&](const Ancestor& subtype) {
    const std::span<const Symbol* const> supertypes = hierarchy.supertypesOf(*subtype.symbol);
    for (size_t index = supertypes.size(); index-- > 0;)
      if (const Symbol* next = supertypes[index]; next && next->isDeclared())
        waiting.push_back({next, subtype.distance + 1, subtype.isInPackage && next->package == type.package});
  };
  HashSet<const Symbol*> seen;
  addSupertypes({&type, 0, true});
  while (!waiting.empty()) {
    const Ancestor ancestor = waiting.back();
    waiting.pop_back();
    if (!seen.insert(ancestor.symbol).second) continue;
    // A member that is not inherited still hides those further up.
    if (const Member* member = findDeclared(*ancestor.symbol)) {
      if (member->visibility == Visibility::Package ? ancestor.isInPackage : member->visibility != Visibility::Private)
        return member;
    } else if (ancestor.distance < deepestNesting) {
      addSupertypes(ancestor);
    }
  }
  return nullptr;
}

/// Whether an import on demand in `package` brings what `owner` declares with this visibility.
inline bool isImportable(Visibility visibility, const Symbol& owner, std::string_view package) {
  if (visibility == Visibility::Public || visibility == Visibility::Private) return visibility == Visibility::Public;
  return owner.package == package;
}

}  // namespace afv::resolve
