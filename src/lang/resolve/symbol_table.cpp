// Finds the symbol for a package and a name. What it finds never depends on which files have been parsed so far.

#include "lang/resolve/symbol_table.hpp"

#include <algorithm>
#include <optional>
#include <string>
#include <utility>

#include "support/paths.hpp"
#include "support/text.hpp"

namespace afv::resolve {
namespace {

/// A longer list of files is worth an index.
constexpr size_t longestScanned = 32;

/// The folders between `src/main/java` and a file, as `shop/cart`. Nothing for a file that lies elsewhere.
std::optional<std::string_view> foldersInMainCode(std::string_view path) {
  constexpr std::string_view mainRoot = "src/main/java/";
  const size_t root = path.find(mainRoot);
  if (root == std::string_view::npos || (root > 0 && path[root - 1] != '/')) return {};
  path.remove_prefix(root + mainRoot.size());
  const size_t slash = path.rfind('/');
  return path.substr(0, slash == std::string_view::npos ? 0 : slash);
}

char asInPackage(char letterOfPath) { return letterOfPath == '/' ? '.' : letterOfPath; }

bool spellsPackage(std::string_view folders, std::string_view package) {
  return std::ranges::equal(folders, package, {}, asInPackage);
}

bool isInFolderOfPackage(std::string_view path, std::string_view package) {
  const std::optional<std::string_view> folders = foldersInMainCode(path);
  return (!folders || spellsPackage(*folders, package)) && fileNameOf(folderOf(path)) == withoutPackage(package);
}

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

const Symbol* SymbolTable::findInPackage(std::string_view package, std::string_view name, std::string_view from,
                                         Lookup lookup) const {
  if (const Symbol* type = findByFileName(package, name, from, lookup)) return type;
  if (const Symbol* type = knownTypes_.find(package, '.', name)) return type;
  const ClassPath* classPath = classPathOf(from);
  const Symbol* compiled = classPath ? findCompiled(binaryNameOf(package, '.', name), *classPath) : nullptr;
  // It may have been compiled from the sources, which are newer.
  const Symbol* source = compiled ? findInOtherFiles(package, name, from) : nullptr;
  return source ? source : compiled;
}

std::string SymbolTable::presumedPackageOf(FileId file) const {
  const std::optional<std::string_view> folders = foldersInMainCode(sources_.path(file));
  if (!folders) return sources_.outline(file).package;
  std::string package(*folders);
  std::ranges::transform(package, package.begin(), asInPackage);
  return package;
}

bool SymbolTable::isInPackage(FileId file, std::string_view package, Evidence evidence) const {
  const auto folders = evidence == Evidence::Folders ? foldersInMainCode(sources_.path(file)) : std::nullopt;
  return folders ? spellsPackage(*folders, package) : sources_.outline(file).package == package;
}

const Symbol* SymbolTable::findByFileName(std::string_view package, std::string_view name, std::string_view from,
                                          Lookup lookup) const {
  const std::span<const FileId> named = sources_.filesNamed(name);
  if (named.empty()) return nullptr;
  std::optional<FileId> file = chooseFile(named, package, name, from, Evidence::Folders);
  const bool isPresumed = file && foldersInMainCode(sources_.path(*file));
  const bool isUnread = isPresumed && lookup == Lookup::NameOnly;
  // Java does not ask that a file stands in the folder of its package.
  if (!file || (isPresumed && !isUnread && sources_.syntax(*file).package != package))
    file = chooseFile(named, package, name, from, Evidence::Text);
  if (!file) return nullptr;
  // A marked file is parsed as soon as it is read, so a look inside costs nothing.
  if (!isUnread && sources_.outline(*file).isMarked && !sources_.syntax(*file).isIncomplete)
    return symbolsOf(*file).find(nullptr, name);
  const Lazy<Symbol>& unparsed = isUnread ? files_[*file].unread : files_[*file].unparsed;
  return &unparsed.get([&](Symbol& symbol) {
    symbol.name = binaryNameOf(package, '.', name);
    symbol.origin = Symbol::Origin::Unparsed;
    symbol.file = *file;
    symbol.path = sources_.path(*file);
  });
}

std::optional<FileId> SymbolTable::chooseFile(std::span<const FileId> named, std::string_view package,
                                              std::string_view name, std::string_view from, Evidence evidence) const {
  named = narrowToPackage(named, package, evidence, filesByStem_[static_cast<size_t>(evidence)], name);
  std::span<const FileId> files = named;
  if (files.size() > longestScanned)
    files = {nearestOfSorted(files, from, [this](FileId file) { return sources_.path(file); }), 1};
  std::optional<FileId> nearest;
  for (const FileId file : files) {
    if (nearest && !isNearer(sources_.path(file), sources_.path(*nearest), from)) continue;
    if (isInPackage(file, package, evidence)) nearest = file;
  }
  if (!nearest || !reachOf_) return nearest;

  const auto isRival = [&](FileId file) { return file != *nearest && isInPackage(file, package, evidence); };
  if (std::ranges::none_of(named, isRival)) return nearest;
  FileId best = *nearest;
  Reach bestReach = reachOf_(from, sources_.path(best));
  if (bestReach == Reach::OnClassPath) return best;
  for (const FileId file : named) {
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
                                                     Evidence evidence, const LazyMap<FilesByPackage>& lists,
                                                     std::string_view listName) const {
  if (files.size() <= longestScanned) return files;
  const FilesByPackage& byPackage = lists.get(listName, [&](FilesByPackage& made) {
    std::vector<FileId> sorted(files.begin(), files.end());
    std::ranges::sort(sorted, {}, [this](FileId file) { return sources_.path(file); });
    for (const FileId file : sorted)
      made[evidence == Evidence::Folders ? presumedPackageOf(file) : sources_.outline(file).package].push_back(file);
  });
  const auto found = byPackage.find(std::string(package));
  if (found == byPackage.end()) return {};
  return found->second;
}

std::vector<FileId> SymbolTable::filesOfPackage(std::string_view package, std::string_view from) const {
  std::vector<FileId> files;
  const std::string_view folderName = withoutPackage(package);
  for (const FileId file : narrowToPackage(sources_.filesInFoldersNamed(folderName), package, Evidence::Folders,
                                           filesByFolderName_, folderName))
    if (isInPackage(file, package, Evidence::Folders)) files.push_back(file);
  if (isInFolderOfPackage(from, package)) return files;
  const std::string_view ownFolder = folderOf(from);
  for (const FileId file : sources_.filesInFoldersNamed(fileNameOf(ownFolder)))
    if (folderOf(sources_.path(file)) == ownFolder && isInPackage(file, package, Evidence::Text)) files.push_back(file);
  return files;
}

const Symbol* SymbolTable::findInOtherFiles(std::string_view package, std::string_view name,
                                            std::string_view from) const {
  // Only a file outside its package's folder sees other files of the package than the rest do.
  std::string key(package);
  if (!isInFolderOfPackage(from, package)) key.append(1, '/').append(folderOf(from));
  const FilesByTypeName& declaring = wholePackages_.get(key, [&](FilesByTypeName& made) {
    for (const FileId file : filesOfPackage(package, from))
      for (const NameHash declared : sources_.possibleTypesOf(file)) made[declared].push_back(file);
  });
  const auto files = declaring.find(hashOfName(name));
  if (files == declaring.end()) return nullptr;
  const Symbol* nearest = nullptr;
  for (const FileId file : files->second) {
    if (nearest && !isNearer(sources_.path(file), nearest->path, from)) continue;
    if (const Symbol* type = symbolsOf(file).find(nullptr, name); type && type->package == package) nearest = type;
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
  if (nearest) return findByFileName(sources_.outline(*nearest).package, name, from, Lookup::Whole);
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
