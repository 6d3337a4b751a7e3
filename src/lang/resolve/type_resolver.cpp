#include "lang/resolve/type_resolver.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "support/text_source.hpp"

namespace afv::java {
namespace {

bool isCapitalised(std::string_view name) { return !name.empty() && name[0] >= 'A' && name[0] <= 'Z'; }

/// Splits `a.b.c` into `a` and `b.c`.
std::pair<std::string_view, std::string_view> splitFirst(std::string_view name) {
  const size_t dot = name.find('.');
  return {name.substr(0, dot), dot == std::string_view::npos ? "" : name.substr(dot + 1)};
}

}  // namespace

Symbol* TypeResolver::resolve(std::string_view name, Place place) {
  const auto [first, rest] = splitFirst(name);
  if (Symbol* type = resolveSimple(first, place)) return followMembers(type, rest);
  Symbol* qualified = resolveQualified(name, place.file);
  if (qualified && (qualified->isSource() || !isCapitalised(first))) return qualified;
  const std::string_view from = table_.sources().path(place.file);
  return followMembers(table_.findInOtherFiles(table_.sources().syntax(place.file).package, first, from), rest);
}

Symbol* TypeResolver::resolveAnnotation(std::string_view name, Place place) {
  Symbol* type = resolve(name, place);
  if (!type || !table_.load(*type) || type->syntax->kind == ClassDecl::Kind::Annotation) return type;
  // The file would not compile if it saw this class, which must be a namesake in a module that it does not use.
  Symbol* imported = resolveWildcards(name, place.file);
  return imported ? imported : type;
}

Symbol* TypeResolver::resolveQualified(std::string_view name, FileId file) {
  if (const auto known = qualifiedNames_.find(name); known != qualifiedNames_.end()) return known->second;
  const std::string_view from = table_.sources().path(file);
  const auto remember = [&](Symbol* type, bool isSameEverywhere) {
    if (type && isSameEverywhere) qualifiedNames_.emplace(name, type);
    return type;
  };
  // Outside the sources, only the naming convention tells where the package ends.
  size_t libraryEnd = 0;
  for (size_t dot = name.find('.'); dot != std::string_view::npos; dot = name.find('.', dot + 1)) {
    const auto [simpleName, rest] = splitFirst(name.substr(dot + 1));
    if (Symbol* type = findInPackage(name.substr(0, dot), simpleName, from))
      return remember(followMembers(type, rest),
                      !type->isSource() || table_.sources().filesNamed(simpleName).size() == 1);
    if (libraryEnd == 0 && isCapitalised(simpleName)) libraryEnd = dot + 1 + simpleName.size();
  }
  if (libraryEnd == 0) return nullptr;
  const std::string_view topLevel = name.substr(0, libraryEnd);
  const std::string_view package = topLevel.substr(0, topLevel.rfind('.'));
  const std::string_view members = name.substr(std::min(libraryEnd + 1, name.size()));
  // Only its own package can name a class whose file is called otherwise.
  const bool isOwnPackage = package == table_.sources().syntax(file).package;
  if (Symbol* secondary = isOwnPackage ? table_.findInOtherFiles(package, withoutPackage(topLevel), from) : nullptr)
    return followMembers(secondary, members);
  return remember(followMembers(table_.library(topLevel), members), !isOwnPackage);
}

Symbol* TypeResolver::findInPackage(std::string_view package, std::string_view name, std::string_view from) {
  Symbol* type = table_.findTopLevel(package, name, from);
  return type ? type : table_.findKnown(package, '.', name);
}

Symbol* TypeResolver::followMembers(Symbol* owner, std::string_view dottedNames) {
  for (size_t depth = 0; owner && !dottedNames.empty(); ++depth) {
    if (depth > deepestNesting) return nullptr;
    const auto [name, rest] = splitFirst(dottedNames);
    owner = owner->isSource() ? findMember(*owner, name) : table_.library(fmt::format("{}${}", owner->name, name));
    dottedNames = rest;
  }
  return owner;
}

Symbol* TypeResolver::resolveSimple(std::string_view name, Place place) {
  for (Symbol* type = place.type; type; type = type->outer)
    if (Symbol* member = findMember(*type, name)) return member;
  const std::span<Symbol* const> types = table_.typesOf(place.file);
  if (types.empty()) return resolveInFile(name, place.file);
  const MemberKey key{types.front(), name};
  if (const auto known = namesInFiles_.find(key); known != namesInFiles_.end()) return known->second;
  Symbol* type = resolveInFile(name, place.file);
  // Files are done with one by one, and a table of all their names would be mostly cache misses.
  constexpr size_t mostNamesKept = 500;
  if (namesInFiles_.size() == mostNamesKept) namesInFiles_.clear();
  // While supertypes are being linked, imports bring less.
  if (type || linkingDepth_ == 0) namesInFiles_[key] = type;
  return type;
}

Symbol* TypeResolver::resolveInFile(std::string_view name, FileId file) {
  if (Symbol* type = table_.findInFile(file, name)) return type;
  if (Symbol* type = resolveSingleImport(name, file)) return type;
  const std::string_view package = table_.sources().syntax(file).package;
  const std::string_view from = table_.sources().path(file);
  if (Symbol* type = findInPackage(package, name, from)) return type;
  Symbol* imported = resolveWildcards(name, file);
  // The package's own class wins even if its file is called otherwise. Only for sources is that worth the search.
  Symbol* secondary = imported && imported->isSource() ? table_.findInOtherFiles(package, name, from) : nullptr;
  return secondary ? secondary : imported;
}

Symbol* TypeResolver::resolveWildcards(std::string_view name, FileId file) {
  const auto isBrought = [&](Symbol* type) {
    return type && (!table_.load(*type) || isImportable(type->syntax->modifiers.visibility, *type, file));
  };
  const std::string_view from = table_.sources().path(file);
  std::span<const ImportSyntax> onDemand = table_.sources().syntax(file).importsOf("*");
  if (onDemand.empty()) return table_.findKnown("java.lang", '.', name);
  if (!table_.mayHaveTopLevel(name)) onDemand = {};
  for (const ImportSyntax& import : onDemand) {
    Symbol* type = import.isModule || import.isStatic ? nullptr : findInPackage(import.name, name, from);
    if (isBrought(type)) return type;
  }
  for (const ImportedClass& imported : classesOnDemand(file))
    if (Symbol* type = findOnDemand(*imported.type, name); isBrought(type)) return type;
  for (const ImportSyntax& import : onDemand)
    if (Symbol* type = import.isModule ? table_.findInModule(import.name, name, from) : nullptr) return type;
  return table_.findKnown("java.lang", '.', name);
}

std::span<const TypeResolver::ImportedClass> TypeResolver::classesOnDemand(FileId file) {
  if (const auto known = classesOnDemand_.find(file); known != classesOnDemand_.end()) return known->second;
  std::vector<ImportedClass> classes;
  for (const ImportSyntax& import : table_.sources().syntax(file).importsOf("*")) {
    Symbol* type = import.isModule ? nullptr : resolveQualified(import.name, file);
    if (type && type->origin != Symbol::Origin::Library) classes.push_back({type, import.isStatic});
  }
  return classesOnDemand_[file] = std::move(classes);
}

Symbol* TypeResolver::resolveSingleImport(std::string_view name, FileId file) {
  for (const ImportSyntax& import : table_.sources().syntax(file).importsOf(name)) {
    if (Symbol* type = resolveQualified(import.name, file)) return type;
    // A member that its class inherits from a library, or a class with a small first letter.
    if (!import.isStatic) return table_.library(import.name);
  }
  return nullptr;
}

Symbol* TypeResolver::findOnDemand(Symbol& owner, std::string_view name) {
  if (!owner.isSource()) return table_.findKnown(owner.name, '$', name);
  if (linkingDepth_ == 0) return findMember(owner, name);
  // The owner may be an heir of a class that is being linked, and linking it now would look like a cycle.
  return table_.load(owner) ? table_.findDeclared(owner, name) : nullptr;
}

Symbol* TypeResolver::findMember(Symbol& owner, std::string_view name) {
  if (!table_.load(owner)) return nullptr;
  if (Symbol* member = table_.findDeclared(owner, name)) return member;
  const std::span<Symbol* const> parents = supertypes(owner);
  if (owner.linking != Symbol::Linking::Done || !owner.inheritsMemberTypes) return nullptr;
  if (const auto known = inheritedMembers_.find({&owner, name}); known != inheritedMembers_.end()) return known->second;
  Symbol* inherited = nullptr;
  for (Symbol* parent : parents) {
    Symbol* member = parent ? findMember(*parent, name) : nullptr;
    if (!member || !isInherited(member->syntax->modifiers.visibility, *member, owner)) continue;
    inherited = member;
    break;
  }
  return inheritedMembers_[{&owner, name}] = inherited;
}

bool TypeResolver::isInherited(Visibility visibility, const Symbol& owner, const Symbol& heir) const {
  if (visibility != Visibility::Package) return visibility != Visibility::Private;
  return table_.sources().syntax(owner.file).package == table_.sources().syntax(heir.file).package;
}

bool TypeResolver::isImportable(Visibility visibility, const Symbol& owner, FileId file) const {
  if (visibility == Visibility::Public || visibility == Visibility::Private) return visibility == Visibility::Public;
  return table_.sources().syntax(owner.file).package == table_.sources().syntax(file).package;
}

std::span<Symbol* const> TypeResolver::supertypes(Symbol& type) {
  if (type.linking != Symbol::Linking::NotStarted || !table_.load(type)) return type.supertypes;
  type.linking = Symbol::Linking::Started;
  ++linkingDepth_;
  std::vector<Symbol*> linked;
  for (const SupertypeSyntax& written : type.syntax->supertypes) {
    const bool isTooDeep = linkingDepth_ > 2 * deepestNesting;
    Symbol* supertype = isTooDeep ? nullptr : resolve(written.name, {type.file, type.outer});
    if (supertype && !canLink(type, *supertype, written.span)) supertype = nullptr;
    linked.push_back(supertype);
  }
  --linkingDepth_;
  type.supertypes = std::move(linked);
  type.linking = Symbol::Linking::Done;
  return type.supertypes;
}

bool TypeResolver::canLink(Symbol& type, Symbol& supertype, const Span& span) {
  if (!supertype.isSource()) return true;
  const auto refuse = [&](std::string code, std::string_view problem) {
    problems_.push_back({.code = std::move(code),
                         .severity = Severity::Warning,
                         .message = fmt::format("{} {}", withoutPackage(type.name), problem),
                         .file = std::string(table_.sources().path(type.file)),
                         .span = span});
    return false;
  };
  if (supertype.linking == Symbol::Linking::Started) return refuse("cyclic-inheritance", "inherits from itself");
  if (linkingDepth_ <= deepestNesting) supertypes(supertype);
  if (linkingDepth_ > deepestNesting || supertype.height >= deepestNesting)
    return refuse("limit-exceeded", "is part of an inheritance chain longer than the limit of 200");
  type.height = std::max(type.height, supertype.height + 1);
  type.inheritsMemberTypes |= supertype.inheritsMemberTypes || !supertype.nested.empty();
  return true;
}

}  // namespace afv::java
