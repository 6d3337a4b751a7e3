// The second half of linking: cuts the cycles and overlong chains that broken code has, so that all later stages can
// follow supertypes by plain recursion.

#include "lang/resolve/linker.hpp"

#include <algorithm>
#include <cstdint>
#include <functional>
#include <mutex>
#include <string>
#include <tuple>
#include <vector>

#include "support/text_source.hpp"

namespace afv::resolve {
namespace {

uint64_t bitOfName(std::string_view name) { return uint64_t{1} << (hashOfName(name) % 64); }

uint64_t bitsOfMemberTypes(const Symbol& type) {
  uint64_t bits = 0;
  for (const Symbol& member : type.nested()) bits |= bitOfName(member.syntax->name);
  if (type.compiled)
    for (const std::string& name : type.compiled->memberClasses) bits |= bitOfName(name);
  return bits;
}

/// Compiled classes come first, so that a cycle is cut where there is a source line to show.
auto readingOrder(const Symbol* type) {
  return std::tuple(type->isSource(), type->path, type->syntax ? type->syntax->nameSpan : Span{},
                    std::string_view(type->name));
}

/// A supertype that has no links yet is taken to close a cycle.
void fillLinks(Links& links, std::span<const Symbol* const> named) {
  links.supertypes.assign(named.begin(), named.end());
  for (size_t index = 0; index < named.size(); ++index) {
    if (!named[index] || !named[index]->isDeclared()) continue;
    const Links* above = named[index]->links.find();
    if (!above || above->height >= deepestNesting) {
      links.supertypes[index] = nullptr;
      links.cuts.push_back({.index = index, .closesCycle = !above});
      continue;
    }
    links.height = std::max(links.height, above->height + 1);
    links.inheritedNameBits |= above->inheritedNameBits | bitsOfMemberTypes(*named[index]);
  }
}

}  // namespace

const Links& Linker::linksOf(const Symbol& type) {
  if (!type.links.find()) linkWithAncestors(type);
  return *type.links.find();
}

bool Linker::mayInheritType(const Symbol& type, std::string_view name) {
  const uint64_t bits = linksOf(type).inheritedNameBits;
  return bits != 0 && (bits & bitOfName(name)) != 0;
}

// A "group" is a set of classes that all inherit from each other; in sound code it is one class. This is Gabow's search
// for strongly connected components, which ends a group after all groups above it. It keeps its own stack, since a
// chain may be of any length.
void Linker::linkWithAncestors(const Symbol& start) {
  struct Visit {
    size_t position;  ///< In `unlinked`.
    std::span<const Symbol* const> remaining;
  };
  std::vector<Visit> visits;
  std::vector<const Symbol*> unlinked;
  std::vector<size_t> groupStarts;
  HashMap<const Symbol*, size_t> positions;
  const auto reach = [&](const Symbol& type) {
    const auto [known, isNew] = positions.emplace(&type, unlinked.size());
    if (isNew) {
      visits.push_back({unlinked.size(), named_.supertypesOf(type)});
      groupStarts.push_back(unlinked.size());
      unlinked.push_back(&type);
    }
    while (groupStarts.back() > known->second) groupStarts.pop_back();
  };
  reach(start);
  while (!visits.empty()) {
    Visit& visit = visits.back();
    if (!visit.remaining.empty()) {
      const Symbol* supertype = visit.remaining.front();
      visit.remaining = visit.remaining.subspan(1);
      if (supertype && supertype->isDeclared() && !supertype->links.find()) reach(*supertype);
      continue;
    }
    if (groupStarts.back() == visit.position) {
      linkGroup(std::span(unlinked).subspan(visit.position));
      unlinked.resize(visit.position);
      groupStarts.pop_back();
    }
    visits.pop_back();
  }
}

void Linker::linkGroup(std::span<const Symbol*> group) {
  // Going from the last class to the first cuts each link that leads back to an earlier one.
  std::ranges::sort(group, std::greater{}, readingOrder);
  // If another thread got to this group first, our search may have seen only part of it. The lock waits until that
  // thread has stored all of it, and then nothing is left for us to store.
  const std::scoped_lock lock(table_.linkingMutex());
  for (const Symbol* type : group) type->links.get([&](Links& links) { fillLinks(links, named_.supertypesOf(*type)); });
}

}  // namespace afv::resolve
