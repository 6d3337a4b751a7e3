#include "lang/resolve/symbol_table.hpp"

#include <algorithm>

#include "lang/resolve/jdk_types.hpp"
#include "support/paths.hpp"

namespace afv::java {

SymbolTable::SymbolTable(Sources& sources, std::span<const LibraryType> libraryTypes)
    : sources_(sources), files_(sources.size()) {
  for (const std::span<const LibraryType> types : {jdkTypes(), libraryTypes}) {
    for (const LibraryType& type : types) {
      library(type.name)->origin = type.isInterface ? Symbol::Origin::KnownInterface : Symbol::Origin::KnownClass;
      knownNames_.insert(withoutPackage(type.name));
    }
  }
}

bool SymbolTable::isNearer(FileId file, FileId than, std::string_view from) const {
  return afv::isNearer(sources_.path(file), sources_.path(than), from);
}

std::span<const FileId> SymbolTable::narrowToPackage(std::span<const FileId> files, std::string_view package) {
  constexpr size_t longestScanned = 32;
  if (files.size() <= longestScanned) return files;
  auto& byPackage = listsByPackage_[files.data()];
  if (byPackage.empty())
    for (const FileId file : files) byPackage[sources_.outline(file).package].push_back(file);
  const auto found = byPackage.find(package);
  if (found == byPackage.end()) return {};
  return found->second;
}

Symbol* SymbolTable::findTopLevel(std::string_view package, std::string_view name, std::string_view from) {
  const FileId* nearest = nullptr;
  for (const FileId& file : narrowToPackage(sources_.filesNamed(name), package))
    if ((!nearest || isNearer(file, *nearest, from)) && sources_.outline(file).package == package) nearest = &file;
  if (!nearest) return nullptr;
  Symbol*& namesake = files_[*nearest].namesake;
  if (!namesake && !files_[*nearest].isLoaded) namesake = &add(package, '.', name, *nearest);
  return namesake;
}

std::vector<FileId> SymbolTable::filesOfPackage(std::string_view package, std::string_view from) {
  std::vector<FileId> files;
  const std::string_view ownFolder = folderOf(from);
  const std::string_view folderName = withoutPackage(package);
  for (const FileId file : narrowToPackage(sources_.filesInFoldersNamed(folderName), package))
    if (sources_.outline(file).package == package) files.push_back(file);
  if (fileNameOf(ownFolder) == folderName) return files;
  for (const FileId file : sources_.filesInFoldersNamed(fileNameOf(ownFolder)))
    if (folderOf(sources_.path(file)) == ownFolder && sources_.outline(file).package == package) files.push_back(file);
  return files;
}

Symbol* SymbolTable::findInOtherFiles(std::string_view package, std::string_view name, std::string_view from) {
  auto [entry, isNew] = wholePackages_.try_emplace(std::string(package).append(1, '/').append(folderOf(from)));
  auto& types = entry.value();
  if (isNew) {
    for (const FileId file : filesOfPackage(package, from))
      for (Symbol* type : typesOf(file)) types[type->syntax->name].push_back(type);
  }
  const auto found = types.find(name);
  if (found == types.end()) return nullptr;
  return std::ranges::min(found->second, [&](Symbol* a, Symbol* b) { return isNearer(a->file, b->file, from); });
}

Symbol* SymbolTable::findInModule(std::string_view module, std::string_view name, std::string_view from) {
  const std::string_view prefix = module == "java.base" || module == "java.se" ? "java." : module;
  for (const FileId file : sources_.filesNamed(name))
    if (const std::string& package = sources_.outline(file).package; package.starts_with(prefix))
      return findTopLevel(package, name, from);
  // The known types come first in the table.
  for (Symbol& type : symbols_) {
    if (type.isSource() || type.origin == Symbol::Origin::Library) break;
    if (type.name.starts_with(prefix) && withoutPackage(type.name) == name) return &type;
  }
  return nullptr;
}

Symbol* SymbolTable::findKnown(std::string_view parent, char separator, std::string_view name) {
  const auto found = libraries_.find(scratch_.assign(parent).append(1, separator).append(name));
  return found != libraries_.end() && found->second->origin != Symbol::Origin::Library ? found->second : nullptr;
}

Symbol* SymbolTable::library(std::string_view binaryName) {
  if (const auto found = libraries_.find(binaryName); found != libraries_.end()) return found->second;
  Symbol& symbol = symbols_.emplace_back(Symbol{.name = std::string(binaryName), .origin = Symbol::Origin::Library});
  libraries_.emplace(symbol.name, &symbol);
  return &symbol;
}

std::span<Symbol* const> SymbolTable::typesOf(FileId file) {
  FileSymbols& symbols = files_[file];
  if (symbols.isLoaded) return symbols.types;
  symbols.isLoaded = true;
  const FileSyntax& syntax = sources_.syntax(file);
  const std::string_view stem = stemOf(sources_.path(file));
  for (const TypeSyntax& type : syntax.types) {
    const bool isNamesake = type.name == stem && (!symbols.namesake || !symbols.namesake->syntax);
    Symbol& symbol = isNamesake && symbols.namesake ? *symbols.namesake : add(syntax.package, '.', type.name, file);
    if (isNamesake) symbols.namesake = &symbol;
    attach(symbol, type);
    if (!symbols.types.empty()) laterTypes_.emplace(MemberKey{symbols.types.front(), type.name}, &symbol);
    symbols.types.push_back(&symbol);
  }
  return symbols.types;
}

Symbol* SymbolTable::findInFile(FileId file, std::string_view name) {
  const std::span<Symbol* const> types = typesOf(file);
  if (types.empty()) return nullptr;
  if (types.front()->syntax->name == name) return types.front();
  const auto found = laterTypes_.find({types.front(), name});
  return found == laterTypes_.end() ? nullptr : found->second;
}

const TypeSyntax* SymbolTable::load(Symbol& symbol) {
  if (symbol.isSource() && !symbol.syntax) typesOf(symbol.file);
  return symbol.syntax;
}

Symbol* SymbolTable::findDeclared(const Symbol& owner, std::string_view name) const {
  if (owner.nested.empty()) return nullptr;
  const auto found = members_.find({&owner, name});
  return found == members_.end() ? nullptr : found->second;
}

Symbol& SymbolTable::add(std::string_view parent, char separator, std::string_view name, FileId file) {
  Symbol& symbol = symbols_.emplace_back(Symbol{.file = file});
  symbol.name.reserve(parent.size() + 1 + name.size());
  if (!parent.empty()) symbol.name.append(parent).append(1, separator);
  symbol.name += name;
  return symbol;
}

void SymbolTable::attach(Symbol& symbol, const TypeSyntax& syntax) {
  symbol.syntax = &syntax;
  for (const TypeSyntax& member : syntax.nested) {
    Symbol& nested = add(symbol.name, '$', member.name, symbol.file);
    nested.outer = &symbol;
    symbol.nested.push_back(&nested);
    members_.emplace(MemberKey{&symbol, member.name}, &nested);
    attach(nested, member);
  }
}

}  // namespace afv::java
