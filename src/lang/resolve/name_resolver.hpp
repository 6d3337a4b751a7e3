#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "lang/resolve/inheritance.hpp"
#include "lang/resolve/symbol_table.hpp"
#include "support/hash_map.hpp"

namespace afv::resolve {

/// Where a name is written: in the body of `type`, or outside all classes if that is null.
struct Place {
  FileId file = 0;
  const Symbol* type = nullptr;
};

/// Java's rules for what a type's name means. It remembers answers only to save time, so each thread needs its own,
/// and names must outlive it.
class NameResolver {
 public:
  struct ImportedClass {
    const Symbol* type;
    bool isStatic;
  };

  NameResolver(const SymbolTable& table, Hierarchy& hierarchy, Lookup lookup = Lookup::Whole)
      : table_(table), hierarchy_(hierarchy), lookup_(lookup) {}

  const SymbolTable& table() const { return table_; }

  /// The loaded symbol for a simple or dotted name; null if nothing says where it comes from.
  const Symbol* resolve(std::string_view name, Place place) { return table_.load(resolveName(name, place)); }
  /// The same without the loading, which saves a parse where only the binary name is needed.
  const Symbol* resolveName(std::string_view name, Place place);
  /// The loaded symbol for a name after `@`.
  const Symbol* resolveAnnotation(std::string_view name, Place place);
  /// A name that starts with its package, as in an import of `file`. It is not loaded.
  const Symbol* resolveQualified(std::string_view name, FileId file);
  /// The classes whose members the file imports on demand, as far as we know their members. They are loaded.
  std::span<const ImportedClass> classesOnDemand(FileId file);

 private:
  const Symbol* resolveSimple(std::string_view name, Place place);
  const Symbol* resolveInFile(std::string_view name, FileId file);
  const Symbol* resolveSingleImport(std::string_view name, FileId file);
  const Symbol* resolveOnDemand(std::string_view name, FileId file);
  const Symbol* findMember(const Symbol& owner, std::string_view name);
  const Symbol* followMembers(const Symbol* owner, std::string_view dottedNames);

  const SymbolTable& table_;
  Hierarchy& hierarchy_;
  Lookup lookup_;
  HashMap<MemberKey, const Symbol*> inheritedMembers_;
  HashMap<MemberKey, const Symbol*> namesInFiles_;  ///< By the first type of the file.
  HashMap<FileId, std::vector<ImportedClass>> classesOnDemand_;
};

}  // namespace afv::resolve
