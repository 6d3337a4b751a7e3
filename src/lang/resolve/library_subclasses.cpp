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

bool hasLibraryAncestor(const Symbol& start, Linker& linker, bool looksLikeTest) {
  HashSet<const Symbol*> seen;
  for (std::vector<const Symbol*> waiting = {&start}; !waiting.empty();) {
    const Symbol& type = *waiting.back();
    waiting.pop_back();
    const std::span<const Symbol* const> supertypes = linker.supertypesOf(type);
    for (size_t index = 0; index < supertypes.size(); ++index) {
      const Symbol* supertype = supertypes[index];
      const bool isSuperclassOfTopLevel = index == 0 && type.syntax->hasSuperclass && !start.outer;
      if (!isFromLibrary(supertype)) {
        if (supertype->syntax && seen.insert(supertype).second) waiting.push_back(supertype);
      } else if (looksLikeTest || isSuperclassOfTopLevel || isNamedLikeTest(type.syntax->supertypes[index].name)) {
        return true;
      }
    }
  }
  return false;
}

bool hasLibraryAnnotation(const Symbol& type, NameResolver& names, bool looksLikeTest) {
  return std::ranges::any_of(type.syntax->methods, [&](const MethodSyntax& method) {
    return std::ranges::any_of(method.modifiers.annotations, [&](const AnnotationSyntax& annotation) {
      return (looksLikeTest || isNamedLikeTest(annotation.name)) &&
             isFromLibrary(names.resolveAnnotation(annotation.name, {type.file, &type}));
    });
  });
}

}  // namespace

bool isNamedLikeTest(std::string_view binaryName) {
  const std::string_view name = binaryName.substr(binaryName.find_last_of(".$") + 1);
  return contains(name, "Test") || name.starts_with("IT") || name.ends_with("IT") || name.ends_with("ITCase");
}

bool mayInheritFromLibrary(FileId file, const SymbolTable& table) {
  Linker linker(table);
  NameResolver names(table, linker);
  return std::ranges::any_of(table.symbolsOf(file).all(), [&](const Symbol& type) {
    if (type.kind() != ClassDecl::Kind::Class || type.syntax->modifiers.isAbstract) return false;
    const bool looksLikeTest = isNamedLikeTest(type.name);
    return hasLibraryAncestor(type, linker, looksLikeTest) || hasLibraryAnnotation(type, names, looksLikeTest);
  });
}

}  // namespace afv::resolve
