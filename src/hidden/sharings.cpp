// Groups the open fields of some classes into variables, and finds the classes that can reach each one.

#include "hidden/sharings.hpp"

#include <algorithm>
#include <map>
#include <utility>

namespace afv::hidden {
namespace {

/// An inner class uses the fields of the object around it.
const ClassCode* holderOf(const Field& field, const ClassCode* code) {
  while (code && !code->inherits(field)) code = code->declaration().isStatic ? nullptr : code->outer();
  return code;
}

std::vector<const ClassCode*> classesReaching(const Field& field, std::vector<const ClassCode*> codes) {
  const auto reaches = [&](const ClassCode* type) { return type->canReach(field); };
  std::erase_if(codes, [&](const ClassCode* code) { return std::ranges::none_of(code->visible(), reaches); });
  return codes;
}

/// Adds the classes that can read a static field, but have no test that assigns it.
void addOtherReaders(std::vector<Sharing>& sharings, const std::vector<const ClassCode*>& codes) {
  std::map<std::pair<const resolve::TypeSyntax*, Visibility>, std::vector<const ClassCode*>> reaching;
  for (Sharing& sharing : sharings) {
    if (sharing.holder) continue;
    const auto [entry, isNew] = reaching.try_emplace({sharing.field.owner.type, sharing.field.syntax->visibility});
    if (isNew) entry->second = classesReaching(sharing.field, codes);
    HashSet<const ClassCode*> writers;
    for (const Sharer& sharer : sharing.sharers) writers.insert(sharer.code);
    for (const ClassCode* code : entry->second)
      if (!writers.contains(code)) sharing.sharers.push_back({code});
  }
}

}  // namespace

std::vector<Sharing> sharingsOf(const CodeIndex& index, const OpenFields& openFields,
                                std::span<const ClassDecl* const> classes) {
  std::vector<Sharing> sharings;
  std::map<std::pair<const resolve::FieldSyntax*, const ClassCode*>, size_t> places;
  std::vector<const ClassCode*> codes;
  for (const ClassDecl* type : classes) {
    const ClassCode* code = type->isAbstract ? nullptr : index.codeOf(*type);
    if (!code) continue;
    codes.push_back(code);
    for (const OpenField& open : openFields.of(*code)) {
      const bool isStatic = open.field.syntax->isStatic;
      const ClassCode* holder = isStatic ? nullptr : holderOf(open.field, code);
      if (!isStatic && !holder) continue;
      const auto [place, isNew] = places.try_emplace({open.field.syntax, holder}, sharings.size());
      if (isNew) sharings.push_back({open.field, holder});
      sharings[place->second].sharers.push_back({code, &open});
    }
  }
  addOtherReaders(sharings, codes);
  return sharings;
}

}  // namespace afv::hidden
