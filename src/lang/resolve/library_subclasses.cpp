// Picks the files that may hold tests although neither they nor their bases in the sources name a framework, as a
// runner does whose one test is in a jar.

#include "lang/resolve/library_subclasses.hpp"

#include <algorithm>
#include <span>
#include <vector>

#include "lang/resolve/linker.hpp"
#include "lang/resolve/name_resolver.hpp"
#include "support/hash_map.hpp"
#include "support/text.hpp"

namespace afv::resolve {
namespace {

bool isFromLibrary(const Symbol* type) {
  return !type || !(type->isSource() || type->isKnownType() || isJdkName(type->name));
}

bool hasLibraryAncestor(const Symbol& start, Linker& linker, bool countsInterfaces) {
  HashSet<const Symbol*> seen;
  for (std::vector<const Symbol*> waiting = {&start}; !waiting.empty();) {
    const Symbol& type = *waiting.back();
    waiting.pop_back();
    std::span<const Symbol* const> supertypes = linker.supertypesOf(type);
    if (!countsInterfaces) supertypes = supertypes.first(type.syntax->hasSuperclass ? 1 : 0);
    for (const Symbol* supertype : supertypes) {
      if (isFromLibrary(supertype)) return true;
      if (supertype->syntax && seen.insert(supertype).second) waiting.push_back(supertype);
    }
  }
  return false;
}

bool hasLibraryAnnotation(const Symbol& type, NameResolver& names) {
  return std::ranges::any_of(type.syntax->methods, [&](const MethodSyntax& method) {
    return std::ranges::any_of(method.modifiers.annotations, [&](const AnnotationSyntax& annotation) {
      return isFromLibrary(names.resolveAnnotation(annotation.name, {type.file, &type}));
    });
  });
}

}  // namespace

bool isNamedLikeTest(std::string_view binaryName) {
  const std::string_view name = binaryName.substr(binaryName.find_last_of(".$") + 1);
  return contains(name, "Test") || name.starts_with("IT") || name.ends_with("IT") || name.ends_with("ITCase");
}

bool mayInheritFromLibrary(FileId file, const SymbolTable& table) {
  const Outline& outline = table.sources().outline(file);
  if (outline.isMarked || outline.mentions.empty()) return false;
  Linker linker(table);
  NameResolver names(table, linker);
  return std::ranges::any_of(table.symbolsOf(file).all(), [&](const Symbol& type) {
    if (type.kind() != ClassDecl::Kind::Class || type.syntax->modifiers.isAbstract) return false;
    if (!isNamedLikeTest(type.name)) return !type.outer && hasLibraryAncestor(type, linker, false);
    return hasLibraryAncestor(type, linker, true) || hasLibraryAnnotation(type, names);
  });
}

}  // namespace afv::resolve
