// Finds classes in a jar. Opening one only notes where each folder's entries are listed, because a class path has tens
// of thousands of classes and we need a handful.

#include "lang/classfile/jar.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "lang/classfile/compiled_class.hpp"
#include "support/class_names.hpp"
#include "support/containers.hpp"
#include "support/parallel.hpp"
#include "support/paths.hpp"
#include "support/text.hpp"

namespace afv::classfile {
namespace {

/// With its last slash; empty for an entry at the top.
std::string_view folderOfEntry(std::string_view name) { return name.substr(0, name.rfind('/') + 1); }

bool liesIn(std::string_view name, std::string_view folder) {
  return name.starts_with(folder) && name.find('/', folder.size()) == std::string_view::npos;
}

/// Of the folder that holds an entry, such as `shop/Cart.class`.
FolderHash hashOfFolder(std::string_view entryName) {
  std::string package(folderOfEntry(entryName));
  if (!package.empty()) package.pop_back();
  std::ranges::replace(package, '/', '.');
  return hashOfPackage(package);
}

}  // namespace

Jar::Jar(std::string path) : path_(std::move(path)) {
  try {
    const BinaryFile file(path_);
    stamp_ = file.stamp();
    directory_ = findZipDirectory(file, stamp_->size);
    findFolders(file.read(directory_.offset, directory_.size));
  } catch (const ReadError& error) {
    problem_ = error.what();
    ranges_.clear();
  }
}

void Jar::findFolders(std::string_view records) {
  // The entries of a folder mostly stand together, so few of them need a hash.
  std::string_view folder;
  Range* range = nullptr;
  for (ByteReader reader(records); !reader.rest().empty();) {
    const size_t begin = records.size() - reader.rest().size();
    const ZipRecord record = takeZipRecord(reader);
    if (record.name.ends_with('/')) continue;
    if (!range || !liesIn(record.name, folder)) {
      folder = folderOfEntry(record.name);
      range = &ranges_.try_emplace(hashOfFolder(folder), Range{.begin = begin}).first.value();
    }
    range->end = begin + record.bytes.size();
  }
}

std::vector<FolderHash> Jar::folders() const {
  std::vector<FolderHash> hashes;
  hashes.reserve(ranges_.size());
  for (const auto& entry : ranges_) hashes.push_back(entry.first);
  return hashes;
}

const ZipRecord* Jar::findRecord(std::string_view entryName) const {
  const auto range = ranges_.find(hashOfFolder(entryName));
  if (range == ranges_.end()) return nullptr;
  const std::string_view folderName = folderOfEntry(entryName);
  const Folder& folder = listedFolders_.get(folderName, [&](Folder& made) {
    const auto [begin, end] = range->second;
    for (ByteReader reader(BinaryFile(path_).read(directory_.offset + begin, end - begin)); !reader.rest().empty();)
      if (const ZipRecord record = takeZipRecord(reader); liesIn(record.name, folderName)) made.records += record.bytes;
    for (ByteReader reader(made.records); !reader.rest().empty();) {
      const ZipRecord record = takeZipRecord(reader);
      made.byName[record.name] = record;
    }
  });
  const auto found = folder.byName.find(entryName);
  return found == folder.byName.end() ? nullptr : &found->second;
}

std::optional<std::string> Jar::read(std::string_view entryName) const {
  const ZipRecord* record = findRecord(entryName);
  if (!record) return {};
  return readZipEntry(BinaryFile(path_), directory_, *record);
}

const std::string& Jar::textOf(std::string_view entryName) const {
  return texts_.get(entryName, [&](std::string& text) {
    try {
      text = read(entryName).value_or("");
    } catch (const ReadError&) {
      text.clear();
    }
  });
}

const FoundClass& Jar::findClass(std::string_view binaryName) const {
  return classes_.get(binaryName, [&](FoundClass& found) {
    const std::string entryName = classFileOf(binaryName);
    try {
      const std::optional<std::string> bytes = read(entryName);
      if (!bytes) return;
      found.type = compiledClassOf(parseClassFile(*bytes), binaryName);
      found.type->declaration.library = validUtf8(fileNameOf(path_));
    } catch (const ReadError& error) {
      found.problem = fmt::format("cannot read {} in {}: {}", entryName, validUtf8(path_), error.what());
    }
  });
}

void JarCache::refresh(std::span<const std::string> paths) {
  std::vector<std::string> distinct(paths.begin(), paths.end());
  dropRepeats(distinct);
  for (const std::string& path : distinct) jars_.try_emplace(path);
  parallelFor(distinct.size(), [&](size_t index) {
    std::shared_ptr<const Jar>& jar = jars_.at(distinct[index]);
    if (!jar || jar->hasChanged()) jar = std::make_shared<Jar>(distinct[index]);
  });
}

void JarCache::refresh(std::span<const ClassPath* const> classPaths) {
  HashSet<std::string_view> distinct;
  for (const ClassPath* classPath : classPaths)
    for (const Artifact& artifact : classPath->artifacts)
      if (!artifact.jar.empty()) distinct.insert(artifact.jar);
  refresh(std::vector<std::string>(distinct.begin(), distinct.end()));
}

}  // namespace afv::classfile
