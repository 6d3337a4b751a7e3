#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "lang/resolve/symbol_table.hpp"
#include "model/diagnostic.hpp"

namespace afv::java {

/// Where a name is written: in the body of `type`, or outside all classes if that is null.
struct Place {
  FileId file = 0;
  Symbol* type = nullptr;
};

/// Java's rules for what a type's name means. Names must outlive the resolver.
class TypeResolver {
 public:
  struct ImportedClass {
    Symbol* type;
    bool isStatic;
  };

  TypeResolver(SymbolTable& table, std::vector<Diagnostic>& problems) : table_(table), problems_(problems) {}

  SymbolTable& table() const { return table_; }

  /// A simple or dotted name; null if nothing says where it comes from.
  Symbol* resolve(std::string_view name, Place place);
  /// The same for a name after `@`.
  Symbol* resolveAnnotation(std::string_view name, Place place);
  /// A name that starts with its package, as in an import of `file`.
  Symbol* resolveQualified(std::string_view name, FileId file);
  /// The classes whose members the file imports on demand, as far as we know their members.
  std::span<const ImportedClass> classesOnDemand(FileId file);

  /// One for each that is written, or null for one that is unresolved, closes a cycle or passes the limit.
  std::span<Symbol* const> supertypes(Symbol& type);

  /// Whether a member of `owner` with this visibility is inherited by `heir`.
  bool isInherited(Visibility visibility, const Symbol& owner, const Symbol& heir) const;
  /// Whether an import on demand in `file` brings what `owner` declares with this visibility.
  bool isImportable(Visibility visibility, const Symbol& owner, FileId file) const;

 private:
  Symbol* resolveSimple(std::string_view name, Place place);
  Symbol* resolveInFile(std::string_view name, FileId file);
  Symbol* resolveSingleImport(std::string_view name, FileId file);
  Symbol* resolveWildcards(std::string_view name, FileId file);
  Symbol* findOnDemand(Symbol& owner, std::string_view name);
  Symbol* findInPackage(std::string_view package, std::string_view name, std::string_view from);
  Symbol* findMember(Symbol& owner, std::string_view name);
  Symbol* followMembers(Symbol* owner, std::string_view dottedNames);
  bool canLink(Symbol& type, Symbol& supertype, const Span& span);

  SymbolTable& table_;
  std::vector<Diagnostic>& problems_;
  HashMap<MemberKey, Symbol*> inheritedMembers_;
  HashMap<MemberKey, Symbol*> namesInFiles_;
  HashMap<std::string_view, Symbol*> qualifiedNames_;
  HashMap<FileId, std::vector<ImportedClass>> classesOnDemand_;
  size_t linkingDepth_ = 0;
};

}  // namespace afv::java
