// Groups the open fields of some classes into variables, and finds the classes that can reach each one.

#include "hidden/sharings.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include "support/parallel.hpp"

namespace afv::hidden {
namespace {

/// An inner class uses the fields of the object around it.
const ClassCode* holderOf(const Field& field, const ClassCode* code) {
  while (code && !code->inherits(field)) code = code->declaration().isStatic ? nullptr : code->outer();
  return code;
}

bool mayShareObjectWithOtherClass(const ClassDecl& type) {
  const auto isInner = [](const ClassDecl* it) { return it->outer && !it->isStatic; };
  return isInner(&type) || std::ranges::any_of(type.nested, isInner);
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
                                std::span<const ClassDecl* const> classes, const ClassTest& isWanted) {
  std::vector<const ClassCode*> codes(classes.size());
  std::vector<std::span<const OpenField>> fields(classes.size());
  parallelForSmall(classes.size(), [&](size_t number) {
    const ClassDecl& type = *classes[number];
    codes[number] = type.isAbstract ? nullptr : index.codeOf(type);
    if (!codes[number]) return;
    const bool wantsAll = isWanted(type) || mayShareObjectWithOtherClass(type);
    fields[number] = openFields.of(*codes[number], wantsAll ? Fields::All : Fields::Static);
  });
  std::vector<Sharing> sharings;
  std::map<std::pair<const resolve::FieldSyntax*, const ClassCode*>, size_t> places;
  for (size_t number = 0; number < classes.size(); ++number) {
    const ClassCode* code = codes[number];
    for (const OpenField& open : fields[number]) {
      const bool isStatic = open.field.syntax->isStatic;
      const ClassCode* holder = isStatic ? nullptr : holderOf(open.field, code);
      if (!isStatic && !holder) continue;
      const auto [place, isNew] = places.try_emplace({open.field.syntax, holder}, sharings.size());
      if (isNew) sharings.push_back({open.field, holder});
      sharings[place->second].sharers.push_back({code, &open});
    }
  }
  std::erase(codes, nullptr);
  addOtherReaders(sharings, codes);
  return sharings;
}

}  // namespace afv::hidden
