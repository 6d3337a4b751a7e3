// Looks a type's name up as Java does: among members and inherited members, in the file, in the single imports, in the
// package, and last in the imports on demand.

#include "lang/resolve/name_resolver.hpp"

#include <algorithm>
#include <utility>

#include "support/text_source.hpp"

namespace afv::resolve {
namespace {

bool isCapitalised(std::string_view name) { return !name.empty() && name[0] >= 'A' && name[0] <= 'Z'; }

/// Splits `a.b.c` into `a` and `b.c`.
std::pair<std::string_view, std::string_view> splitFirst(std::string_view name) {
  const size_t dot = name.find('.');
  return {name.substr(0, dot), dot == std::string_view::npos ? "" : name.substr(dot + 1)};
}

bool isReadable(const Symbol& type) { return type.isSource() || type.compiled; }

}  // namespace

const Symbol* NameResolver::resolveName(std::string_view name, Place place) {
  const auto [first, rest] = splitFirst(name);
  if (const Symbol* type = resolveSimple(first, place)) return followMembers(type, rest);
  const Symbol* qualified = resolveQualified(name, place.file);
  if (qualified && (isReadable(*qualified) || !isCapitalised(first))) return qualified;
  const std::string_view from = table_.sources().path(place.file);
  return followMembers(table_.findInOtherFiles(table_.sources().syntax(place.file).package, first, from), rest);
}

const Symbol* NameResolver::resolveAnnotation(std::string_view name, Place place) {
  const Symbol* type = resolve(name, place);
  if (!type || !isReadable(*type) || (type->isDeclared() && type->kind() == ClassDecl::Kind::Annotation)) return type;
  // The file would not compile if it saw this class, which must belong to a module that it does not use.
  const Symbol* imported = resolveOnDemand(name, place.file);
  return imported ? table_.load(imported) : type;
}

const Symbol* NameResolver::resolveQualified(std::string_view name, FileId file) {
  const std::string_view from = table_.sources().path(file);
  // For a class that we cannot read, only the naming convention tells where the package ends.
  size_t libraryEnd = 0;
  // No package has a class and a subpackage of one name, so the likely ends may be tried first.
  for (const bool isLikely : {true, false}) {
    for (size_t dot = name.find('.'); dot != std::string_view::npos; dot = name.find('.', dot + 1)) {
      if (isCapitalised(name.substr(dot + 1)) != isLikely) continue;
      const auto [simpleName, rest] = splitFirst(name.substr(dot + 1));
      if (const Symbol* type = table_.findInPackage(name.substr(0, dot), simpleName, from, lookup_))
        return followMembers(type, rest);
      if (libraryEnd == 0 && isLikely) libraryEnd = dot + 1 + simpleName.size();
    }
  }
  if (libraryEnd == 0) return nullptr;
  const std::string_view topLevel = name.substr(0, libraryEnd);
  const std::string_view package = packageOf(topLevel);
  // Only its own package can name a class whose file is called otherwise.
  const bool isOwnPackage = package == table_.sources().syntax(file).package;
  const Symbol* type = isOwnPackage ? table_.findInOtherFiles(package, withoutPackage(topLevel), from) : nullptr;
  return followMembers(type ? type : table_.library(topLevel), name.substr(std::min(libraryEnd + 1, name.size())));
}

const Symbol* NameResolver::followMembers(const Symbol* owner, std::string_view dottedNames) {
  for (size_t depth = 0; owner && !dottedNames.empty(); ++depth) {
    if (depth > deepestNesting) return nullptr;
    const auto [name, rest] = splitFirst(dottedNames);
    owner = isReadable(*owner) ? findMember(*table_.load(owner), name)
                               : table_.library(binaryNameOf(owner->name, '$', name));
    dottedNames = rest;
  }
  return owner;
}

const Symbol* NameResolver::resolveSimple(std::string_view name, Place place) {
  for (const Symbol* type = place.type; type; type = type->outer)
    if (const Symbol* member = findMember(*type, name)) return member;
  const std::span<const Symbol> types = table_.symbolsOf(place.file).all();
  if (types.empty()) return resolveInFile(name, place.file);
  const MemberKey key{types.data(), name};
  if (const auto known = namesInFiles_.find(key); known != namesInFiles_.end()) return known->second;
  const Symbol* type = resolveInFile(name, place.file);
  constexpr size_t usualNames = 8;
  if (namesInFiles_.empty()) namesInFiles_.reserve(usualNames);
  namesInFiles_.emplace(key, type);
  return type;
}

const Symbol* NameResolver::resolveInFile(std::string_view name, FileId file) {
  if (const Symbol* type = table_.symbolsOf(file).find(nullptr, name)) return type;
  if (const Symbol* type = resolveSingleImport(name, file)) return type;
  const std::string_view package = table_.sources().syntax(file).package;
  const std::string_view from = table_.sources().path(file);
  if (const Symbol* type = table_.findInPackage(package, name, from, lookup_)) return type;
  const Symbol* imported = resolveOnDemand(name, file);
  // The package's own class wins even if its file is called otherwise. That costs a search, so it is looked for only
  // where the wrong class could be read in its place.
  const Symbol* own = imported && isReadable(*imported) ? table_.findInOtherFiles(package, name, from) : nullptr;
  return own ? own : imported;
}

const Symbol* NameResolver::resolveSingleImport(std::string_view name, FileId file) {
  for (const ImportSyntax& import : table_.sources().syntax(file).importsOf(name)) {
    if (const Symbol* type = resolveQualified(import.name, file)) return type;
    // A member that its class inherits from a library, or a class with a small first letter.
    if (!import.isStatic) return table_.library(import.name);
  }
  return nullptr;
}

const Symbol* NameResolver::resolveOnDemand(std::string_view name, FileId file) {
  const FileSyntax& syntax = table_.sources().syntax(file);
  const KnownTypes& known = table_.knownTypes();
  const auto isBrought = [&](const Symbol* type) {
    return type && isImportable(type->visibility, *type, syntax.package);
  };
  const std::string_view from = table_.sources().path(file);
  std::span<const ImportSyntax> imports = syntax.importsOf("*");
  if (imports.empty()) return known.find("java.lang", '.', name);
  if (!table_.mayHaveTopLevel(name, from)) imports = {};
  for (const ImportSyntax& import : imports) {
    if (import.isModule || import.isStatic) continue;
    if (const Symbol* type = table_.load(table_.findInPackage(import.name, name, from)); isBrought(type)) return type;
  }
  for (const ImportedClass& imported : classesOnDemand(file)) {
    const Symbol& owner = *imported.type;
    const Symbol* type = owner.isKnownType() ? known.find(owner.name, '$', name) : findMember(owner, name);
    if (isBrought(type)) return type;
  }
  for (const ImportSyntax& import : imports)
    if (const Symbol* type = import.isModule ? table_.findInModule(import.name, name, from) : nullptr) return type;
  return known.find("java.lang", '.', name);
}

std::span<const NameResolver::ImportedClass> NameResolver::classesOnDemand(FileId file) {
  if (const auto known = classesOnDemand_.find(file); known != classesOnDemand_.end()) return known->second;
  std::vector<ImportedClass> classes;
  for (const ImportSyntax& import : table_.sources().syntax(file).importsOf("*")) {
    const Symbol* type = import.isModule ? nullptr : table_.load(resolveQualified(import.name, file));
    if (type && type->origin != Symbol::Origin::Library) classes.push_back({type, import.isStatic});
  }
  return classesOnDemand_[file] = std::move(classes);
}

const Symbol* NameResolver::findMember(const Symbol& owner, std::string_view name) {
  if (!owner.isDeclared()) return nullptr;
  const auto findDeclared = [&](const Symbol& type) { return table_.findDeclaredType(type, name); };
  if (const Symbol* member = findDeclared(owner)) return member;
  if (!hierarchy_.mayInheritType(owner, name)) return nullptr;
  if (const auto known = inheritedMembers_.find({&owner, name}); known != inheritedMembers_.end()) return known->second;
  const auto* inherited = findInherited<Symbol>(owner, hierarchy_, findDeclared);
  inheritedMembers_.emplace(MemberKey{&owner, name}, inherited);
  return inherited;
}

}  // namespace afv::resolve
