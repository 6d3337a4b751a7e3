#pragma once

#include <deque>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "lang/resolve/sources.hpp"
#include "support/hash_map.hpp"

namespace afv::java {

/// A class or interface, from the sources or from a library.
struct Symbol {
  enum class Origin : uint8_t { Source, KnownClass, KnownInterface, Library };
  enum class Linking : uint8_t { NotStarted, Started, Done };

  std::string name;  ///< The binary name.
  Origin origin = Origin::Source;
  FileId file = 0;
  const TypeSyntax* syntax = nullptr;  ///< Null until its file is loaded.
  Symbol* outer = nullptr;
  std::vector<Symbol*> nested;

  Linking linking = Linking::NotStarted;
  std::vector<Symbol*> supertypes;  ///< One for each in `syntax`; null where unresolved.
  size_t height = 0;                ///< The length of its longest chain of supertypes.
  bool inheritsMemberTypes = false;

  ClassDecl* declaration = nullptr;

  bool isSource() const { return origin == Origin::Source; }
};

/// A name within a class, as a key.
struct MemberKey {
  const Symbol* owner;
  std::string_view name;

  bool operator==(const MemberKey&) const = default;
};

}  // namespace afv::java

template <>
struct std::hash<afv::java::MemberKey> {
  size_t operator()(const afv::java::MemberKey& key) const {
    return afv::Hash<const void*>{}(key.owner) ^ std::hash<std::string_view>{}(key.name);
  }
};

namespace afv::java {

/// Finds types by package and name. It goes by file names, so a file is parsed only when its inside matters.
class SymbolTable {
 public:
  SymbolTable(Sources& sources, std::span<const LibraryType> libraryTypes);

  Sources& sources() const { return sources_; }

  /// Whether a file or a known type has this simple name, in whichever package.
  bool mayHaveTopLevel(std::string_view name) const {
    return !sources_.filesNamed(name).empty() || knownNames_.contains(name);
  }
  /// The type in the file of that name. Of several, the one nearest to `from`.
  Symbol* findTopLevel(std::string_view package, std::string_view name, std::string_view from);
  /// A type whose file has another name. This parses the whole package, so it is the last resort.
  Symbol* findInOtherFiles(std::string_view package, std::string_view name, std::string_view from);
  /// A type that `import module` brings. A module is taken to export the packages that start with its name.
  Symbol* findInModule(std::string_view module, std::string_view name, std::string_view from);
  /// The files of a package that stand in its folder, or beside `from`.
  std::vector<FileId> filesOfPackage(std::string_view package, std::string_view from);

  /// A type that a library is known to have. `separator` is `.` after a package and `$` after a class.
  Symbol* findKnown(std::string_view parent, char separator, std::string_view name);
  /// A type outside the sources whose name is certain.
  Symbol* library(std::string_view binaryName);

  /// The file's top-level types, loaded.
  std::span<Symbol* const> typesOf(FileId file);
  /// The file's top-level type of that name.
  Symbol* findInFile(FileId file, std::string_view name);
  /// The symbol's syntax; null for a library's type, and if its file does not declare it after all.
  const TypeSyntax* load(Symbol& symbol);
  /// A member type that the loaded `owner` itself declares.
  Symbol* findDeclared(const Symbol& owner, std::string_view name) const;

 private:
  struct FileSymbols {
    Symbol* namesake = nullptr;
    std::vector<Symbol*> types;
    bool isLoaded = false;
  };

  Symbol& add(std::string_view parent, char separator, std::string_view name, FileId file);
  void attach(Symbol& symbol, const TypeSyntax& syntax);
  bool isNearer(FileId file, FileId than, std::string_view from) const;
  /// Narrows a long list of the sources to one package. A short list is returned whole.
  std::span<const FileId> narrowToPackage(std::span<const FileId> files, std::string_view package);

  Sources& sources_;
  std::deque<Symbol> symbols_;
  std::vector<FileSymbols> files_;
  HashMap<MemberKey, Symbol*> members_;
  HashMap<MemberKey, Symbol*> laterTypes_;  ///< By the first type of their file.
  HashMap<const FileId*, HashMap<std::string_view, std::vector<FileId>>> listsByPackage_;
  HashMap<std::string_view, Symbol*> libraries_;
  HashSet<std::string_view> knownNames_;
  HashMap<std::string, HashMap<std::string_view, std::vector<Symbol*>>> wholePackages_;
  std::string scratch_;
};

}  // namespace afv::java
