// Reads the classes of sources that we cannot parse from the build's output, and ties each to its source file.

#include "lang/classfile/compiled_sources.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <optional>
#include <utility>

#include "lang/classfile/compiled_class.hpp"
#include "lang/classfile/source_positions.hpp"
#include "support/class_names.hpp"
#include "support/containers.hpp"
#include "support/files.hpp"
#include "support/paths.hpp"
#include "support/text.hpp"

namespace afv::classfile {
namespace {

constexpr std::string_view classEnding = ".class";

void addClassesBelow(const std::string& folder, const std::string& prefix, std::vector<std::string>& names) {
  std::vector<std::string> subfolders;
  listFolder(folder, [&](std::string_view name, EntryKind kind) {
    if (kind == EntryKind::Folder && !contains(name, ".")) subfolders.emplace_back(name);
    if (kind == EntryKind::File && name.ends_with(classEnding) && !contains(name, "$"))
      names.push_back(prefix + std::string(stemOf(name)));
  });
  for (const std::string& name : subfolders) addClassesBelow(joinPath(folder, name), prefix + name + '.', names);
}

}  // namespace

CompiledSources::CompiledSources(std::string root, std::span<const std::string> sources,
                                 std::span<const std::string> classFolders, TextSource read)
    : root_(std::move(root)), read_(std::move(read)) {
  for (const std::string& source : sources) sourcesByName_[std::string(fileNameOf(source))].push_back(source);
  for (const std::string& folder : classFolders)
    if (!sources.empty() && !isAbsolute(folder) && stampOf(joinPath(root_, folder)))
      folders_.push_back(joinPath(root_, folder));
}

std::vector<std::string> CompiledSources::listClasses() const {
  std::vector<std::string> names;
  for (const std::string& folder : folders_) addClassesBelow(folder, "", names);
  sortWithoutRepeats(names);
  return names;
}

const CompiledSources::PackageFiles& CompiledSources::filesOf(std::string_view package) const {
  // Most names that are asked for do not exist, and some file systems would answer for a name in another case.
  return packages_.get(package, [&](PackageFiles& files) {
    for (const std::string& top : folders_) {
      const std::string folder = top + '/' + dotsAsSlashes(package);
      listFolder(folder, [&](std::string_view name, EntryKind) {
        if (name.ends_with(classEnding)) files.try_emplace(std::string(name), joinPath(folder, name));
      });
    }
  });
}

std::string_view CompiledSources::sourceOf(std::string_view fileName, std::string_view package) const {
  const auto sources = sourcesByName_.find(std::string(fileName));
  if (sources == sourcesByName_.end()) return {};
  // These languages do not tie a package to a folder, so the folder only decides between files of one name.
  const std::string ending = '/' + dotsAsSlashes(package);
  for (const std::string& source : sources->second)
    if (folderOf(source).ends_with(ending)) return source;
  for (const std::string& source : sources->second)
    if (contains(read_(source).text, fmt::format("package {}", package))) return source;
  return sources->second.front();
}

void CompiledSources::readClass(FoundClass& found, std::string_view binaryName, const std::string& path) const {
  std::string bytes;
  if (const std::string problem = readFileInto(bytes, path, largestEntry); !problem.empty()) throw ReadError(problem);
  const ClassFile file = parseClassFile(bytes);
  const std::string_view source = sourceOf(file.sourceFile, packageOf(binaryName));
  if (source.empty()) return;
  resolve::CompiledClass type = compiledClassOf(file, binaryName, true);
  ClassDecl& declaration = type.declaration;
  declaration.file = source;
  const std::optional<FileStamp> sourceStamp = stampOf(joinPath(root_, source));
  const std::optional<FileStamp> classStamp = stampOf(path);
  declaration.isOutdated = !sourceStamp || !classStamp || sourceStamp->modifiedNs > classStamp->modifiedNs;
  // A build may leave the class file behind when the class is renamed or moved.
  if (placeInSource(declaration, read_(source).text) || !declaration.isOutdated) found.type = std::move(type);
}

const FoundClass& CompiledSources::findClass(std::string_view binaryName) const {
  static const FoundClass nothing;
  if (folders_.empty()) return nothing;
  const PackageFiles& files = filesOf(packageOf(binaryName));
  const auto file = files.find(std::string(withoutPackage(binaryName)).append(classEnding));
  if (file == files.end()) return nothing;
  return classes_.get(binaryName, [&](FoundClass& found) {
    try {
      readClass(found, binaryName, file->second);
    } catch (const ReadError& error) {
      found.problem = validUtf8(fmt::format("cannot read {}: {}", file->second, error.what()));
    }
  });
}

}  // namespace afv::classfile
