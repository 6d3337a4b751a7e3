#pragma once

#include <array>
#include <cstdint>
#include <mutex>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "lang/resolve/class_path.hpp"
#include "lang/resolve/file_symbols.hpp"
#include "lang/resolve/known_types.hpp"
#include "lang/resolve/sources.hpp"
#include "support/lazy_map.hpp"

namespace afv::resolve {

/// How much a look-up must know of a type in `src/main/java`. Opening files is our largest cost.
enum class Lookup : uint8_t {
  Whole,
  NameOnly,  ///< A file's folders are taken at their word, so it need not be read.
};

/// Finds types by package and name: in the sources, then among the known types, then on a class path. It goes by file
/// names, so a file is parsed only when its inside matters. All threads share one.
///
/// `from` is the path of the file that asks. It picks the class path, and one of several source files.
class SymbolTable {
 public:
  SymbolTable(Sources& sources, const KnownTypes& knownTypes, ClassPathFinder classPathOf, ReachFinder reachOf);

  Sources& sources() const { return sources_; }
  const KnownTypes& knownTypes() const { return knownTypes_; }
  const ClassPath* classPathOf(std::string_view from) const { return classPathOf_ ? classPathOf_(from) : nullptr; }
  const FileSymbols& symbolsOf(FileId file) const;

  /// Parses the file of an Unparsed symbol, and gives the class that it declares under that name. Any other symbol,
  /// and one whose file has no such class after all, is returned as it is.
  const Symbol* load(const Symbol* symbol) const;

  /// Whether there may be a top-level type of this name, in whichever package.
  bool mayHaveTopLevel(std::string_view name, std::string_view from) const;
  /// A top-level type, which may be Unparsed.
  const Symbol* findInPackage(std::string_view package, std::string_view name, std::string_view from,
                              Lookup lookup = Lookup::Whole) const;
  /// A source type whose file has another name. This searches the whole package, so it is the last resort.
  const Symbol* findInOtherFiles(std::string_view package, std::string_view name, std::string_view from) const;
  /// A type that `import module` brings. A module is taken to export the packages that start with its name.
  const Symbol* findInModule(std::string_view module, std::string_view name, std::string_view from) const;
  /// A member type that the loaded `owner` itself declares.
  const Symbol* findDeclaredType(const Symbol& owner, std::string_view name) const;
  /// The loaded symbol for a name in a compiled class. It is never null.
  const Symbol* findByBinaryName(std::string_view name, std::string_view from) const;
  /// A type that we cannot read, but whose name is certain.
  const Symbol* library(std::string_view binaryName) const;

  /// That which a file's folders spell if it is main code, and otherwise that which it declares.
  std::string presumedPackageOf(FileId file) const;
  /// The files of a package that stand in its folder, or beside `from`.
  std::vector<FileId> filesOfPackage(std::string_view package, std::string_view from) const;

  /// The Linker holds it while it stores the links of classes that belong together.
  std::mutex& linkingMutex() const { return linkingMutex_; }

 private:
  /// What tells the package of a file in `src/main/java`. Any other file is always read.
  enum class Evidence : uint8_t { Folders, Text };
  struct File {
    Lazy<Symbol> unread;    ///< In the package that its folders spell.
    Lazy<Symbol> unparsed;  ///< In the package that it declares.
    Lazy<FileSymbols> symbols;
  };
  using FilesByPackage = HashMap<std::string, std::vector<FileId>>;
  using FilesByTypeName = HashMap<NameHash, std::vector<FileId>>;

  const Symbol* findByFileName(std::string_view package, std::string_view name, std::string_view from,
                               Lookup lookup) const;
  bool isInPackage(FileId file, std::string_view package, Evidence evidence) const;
  /// Of the files of one name in the package, the nearest that the build lets `from` use, or else the nearest.
  std::optional<FileId> chooseFile(std::span<const FileId> named, std::string_view package, std::string_view name,
                                   std::string_view from, Evidence evidence) const;
  const Symbol* findCompiled(std::string_view binaryName, const ClassPath& classPath) const;
  /// Narrows a long list of the sources to one package, and sorts it by path. A short list is returned whole.
  std::span<const FileId> narrowToPackage(std::span<const FileId> files, std::string_view package, Evidence evidence,
                                          const LazyMap<FilesByPackage>& lists, std::string_view listName) const;

  Sources& sources_;
  const KnownTypes& knownTypes_;
  ClassPathFinder classPathOf_;
  ReachFinder reachOf_;
  std::vector<File> files_;
  std::array<LazyMap<FilesByPackage>, 2> filesByStem_;  ///< For each Evidence.
  LazyMap<FilesByPackage> filesByFolderName_;
  LazyMap<FilesByTypeName> wholePackages_;
  LazyMap<Symbol> compiled_;
  LazyMap<Symbol> libraries_;
  mutable std::mutex linkingMutex_;
};

}  // namespace afv::resolve
