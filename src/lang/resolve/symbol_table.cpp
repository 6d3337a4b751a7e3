// Finds the symbol for a package and a name. What it finds never depends on which files have been parsed so far.

#include "lang/resolve/symbol_table.hpp"

#include <algorithm>
#include <string>
#include <utility>

#include "support/paths.hpp"
#include "support/text.hpp"

namespace afv::resolve {
namespace {

/// A longer list of files is worth an index.
constexpr size_t longestScanned = 32;

}  // namespace

SymbolTable::SymbolTable(Sources& sources, const KnownTypes& knownTypes, ClassPathFinder classPathOf,
                         ReachFinder reachOf)
    : sources_(sources),
      knownTypes_(knownTypes),
      classPathOf_(std::move(classPathOf)),
      reachOf_(std::move(reachOf)),
      files_(sources.size()) {}

const FileSymbols& SymbolTable::symbolsOf(FileId file) const {
  return files_[file].symbols.get(
      [&](FileSymbols& symbols) { symbols.build(file, sources_.path(file), sources_.syntax(file)); });
}

const Symbol* SymbolTable::load(const Symbol* symbol) const {
  if (!symbol || symbol->origin != Symbol::Origin::Unparsed) return symbol;
  const Symbol* declared = symbolsOf(symbol->file).find(nullptr, stemOf(symbol->path));
  return declared ? declared : symbol;
}

bool SymbolTable::mayHaveTopLevel(std::string_view name, std::string_view from) const {
  return !sources_.filesNamed(name).empty() || !knownTypes_.named(name).empty() || classPathOf(from);
}

const Symbol* SymbolTable::findInPackage(std::string_view package, std::string_view name, std::string_view from) const {
  if (const Symbol* type = findByFileName(package, name, from)) return type;
  if (const Symbol* type = knownTypes_.find(package, '.', name)) return type;
  const ClassPath* classPath = classPathOf(from);
  const Symbol* compiled = classPath ? findCompiled(binaryNameOf(package, '.', name), *classPath) : nullptr;
  // It may have been compiled from the sources, which are newer.
  const Symbol* source = compiled ? findInOtherFiles(package, name, from) : nullptr;
  return source ? source : compiled;
}

const Symbol* SymbolTable::findByFileName(std::string_view package, std::string_view name,
                                          std::string_view from) const {
  const std::span<const FileId> named = narrowToPackage(sources_.filesNamed(name), package, filesByStem_, name);
  std::span<const FileId> files = named;
  if (files.size() > longestScanned)
    files = {nearestOfSorted(files, from, [this](FileId file) { return sources_.path(file); }), 1};
  const FileId* nearest = nullptr;
  for (const FileId& file : files) {
    if (nearest && !isNearer(sources_.path(file), sources_.path(*nearest), from)) continue;
    if (sources_.outline(file).package == package) nearest = &file;
  }
  if (!nearest) return nullptr;
  const FileId file = named.size() > 1 && reachOf_ ? nearestInReach(named, *nearest, from) : *nearest;
  // A marked file is parsed as soon as it is read, so a look inside costs nothing.
  if (sources_.outline(file).isMarked && !sources_.syntax(file).isIncomplete)
    return symbolsOf(file).find(nullptr, name);
  return &files_[file].unparsed.get([&](Symbol& symbol) {
    symbol.name = binaryNameOf(package, '.', name);
    symbol.origin = Symbol::Origin::Unparsed;
    symbol.file = file;
    symbol.path = sources_.path(file);
  });
}

FileId SymbolTable::nearestInReach(std::span<const FileId> files, FileId nearest, std::string_view from) const {
  const std::string_view package = sources_.outline(nearest).package;
  const auto isRival = [&](FileId file) { return file != nearest && sources_.outline(file).package == package; };
  if (std::ranges::none_of(files, isRival)) return nearest;
  FileId best = nearest;
  Reach bestReach = reachOf_(from, sources_.path(nearest));
  if (bestReach == Reach::OnClassPath) return nearest;
  for (const FileId file : files) {
    if (!isRival(file)) continue;
    const Reach reach = reachOf_(from, sources_.path(file));
    if (reach == bestReach ? !isNearer(sources_.path(file), sources_.path(best), from) : reach > bestReach) continue;
    best = file;
    bestReach = reach;
  }
  return best;
}

const Symbol* SymbolTable::findCompiled(std::string_view binaryName, const ClassPath& classPath) const {
  const CompiledClass* compiled = classPath.find(binaryName);
  if (!compiled) return nullptr;
  // Two modules may share a jar and still give its classes different supertypes, so each has its own symbols.
  const std::string& source = compiled->declaration.file;
  const std::string_view location = (source.empty() ? &classPath : classPathOf(source))->location();
  return &compiled_.get(std::string(location).append(1, '/').append(binaryName), [&](Symbol& symbol) {
    symbol.name = binaryName;
    symbol.origin = Symbol::Origin::Compiled;
    symbol.visibility = compiled->declaration.visibility;
    symbol.package = compiled->declaration.package;
    symbol.path = location;
    symbol.compiled = compiled;
  });
}

std::span<const FileId> SymbolTable::narrowToPackage(std::span<const FileId> files, std::string_view package,
                                                     const LazyMap<FilesByPackage>& lists,
                                                     std::string_view listName) const {
  if (files.size() <= longestScanned) return files;
  const FilesByPackage& byPackage = lists.get(listName, [&](FilesByPackage& made) {
    std::vector<FileId> sorted(files.begin(), files.end());
    std::ranges::sort(sorted, {}, [this](FileId file) { return sources_.path(file); });
    for (const FileId file : sorted) made[sources_.outline(file).package].push_back(file);
  });
  const auto found = byPackage.find(package);
  if (found == byPackage.end()) return {};
  return found->second;
}

std::vector<FileId> SymbolTable::filesOfPackage(std::string_view package, std::string_view from) const {
  std::vector<FileId> files;
  const std::string_view ownFolder = folderOf(from);
  const std::string_view folderName = withoutPackage(package);
  for (const FileId file :
       narrowToPackage(sources_.filesInFoldersNamed(folderName), package, filesByFolderName_, folderName))
    if (sources_.outline(file).package == package) files.push_back(file);
  if (fileNameOf(ownFolder) == folderName) return files;
  for (const FileId file : sources_.filesInFoldersNamed(fileNameOf(ownFolder)))
    if (folderOf(sources_.path(file)) == ownFolder && sources_.outline(file).package == package) files.push_back(file);
  return files;
}

const Symbol* SymbolTable::findInOtherFiles(std::string_view package, std::string_view name,
                                            std::string_view from) const {
  // Only a file outside its package's folder sees other files of the package than the rest do.
  std::string key(package);
  if (fileNameOf(folderOf(from)) != withoutPackage(package)) key.append(1, '/').append(folderOf(from));
  const FilesByTypeName& declaring = wholePackages_.get(key, [&](FilesByTypeName& made) {
    for (const FileId file : filesOfPackage(package, from))
      for (const NameHash declared : sources_.possibleTypesOf(file)) made[declared].push_back(file);
  });
  const auto files = declaring.find(hashOfName(name));
  if (files == declaring.end()) return nullptr;
  const Symbol* nearest = nullptr;
  for (const FileId file : files->second) {
    if (nearest && !isNearer(sources_.path(file), nearest->path, from)) continue;
    if (const Symbol* type = symbolsOf(file).find(nullptr, name)) nearest = type;
  }
  return nearest;
}

const Symbol* SymbolTable::findInModule(std::string_view module, std::string_view name, std::string_view from) const {
  const std::string_view prefix = module == "java.base" || module == "java.se" ? "java." : module;
  const FileId* nearest = nullptr;
  for (const FileId& file : sources_.filesNamed(name)) {
    if (nearest && !isNearer(sources_.path(file), sources_.path(*nearest), from)) continue;
    if (sources_.outline(file).package.starts_with(prefix)) nearest = &file;
  }
  if (nearest) return findByFileName(sources_.outline(*nearest).package, name, from);
  for (const Symbol* type : knownTypes_.named(name))
    if (type->name.starts_with(prefix) && withoutPackage(type->name) == name) return type;
  return nullptr;
}

const Symbol* SymbolTable::findDeclaredType(const Symbol& owner, std::string_view name) const {
  if (!owner.compiled) return owner.nested().empty() ? nullptr : symbolsOf(owner.file).find(&owner, name);
  const std::vector<std::string>& members = owner.compiled->memberClasses;
  if (std::ranges::find(members, name) == members.end()) return nullptr;
  return findCompiled(binaryNameOf(owner.name, '$', name), *classPathOf(owner.path));
}

const Symbol* SymbolTable::findByBinaryName(std::string_view name, std::string_view from) const {
  const Symbol* type = nullptr;
  for (const std::string_view part : split(withoutPackage(name), '$')) {
    type = type ? findDeclaredType(*type, part) : load(findInPackage(packageOf(name), part, from));
    if (!type) break;
  }
  if (type) return type;
  // A `$` may also be part of a class's own name.
  type = load(findInPackage(packageOf(name), withoutPackage(name), from));
  return type ? type : library(name);
}

const Symbol* SymbolTable::library(std::string_view binaryName) const {
  if (const Symbol* known = knownTypes_.find(binaryName)) return known;
  return &libraries_.get(binaryName, [&](Symbol& symbol) { symbol.name = binaryName; });
}

}  // namespace afv::resolve
