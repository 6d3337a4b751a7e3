#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "lang/classfile/zip.hpp"
#include "lang/resolve/class_path.hpp"
#include "model/class_path.hpp"
#include "support/hash_map.hpp"
#include "support/lazy_map.hpp"

namespace afv::classfile {

using FolderHash = size_t;

/// Of the folder that holds a package, such as `shop.cart`.
inline FolderHash hashOfPackage(std::string_view package) { return Hash<std::string_view>()(package); }

/// The outcome of looking for a class. Both are empty if there is no such class.
struct FoundClass {
  std::optional<resolve::CompiledClass> type;
  std::string problem;
};

/// A jar, of which only the folders are known until a class is asked for. Any thread may use it. It keeps no file open,
/// so a build may replace the jar meanwhile.
class Jar {
 public:
  /// `path` is absolute. A jar that cannot be read has a `problem` and no folders.
  explicit Jar(std::string path);

  const std::string& path() const { return path_; }
  const std::string& problem() const { return problem_; }
  bool hasChanged() const { return !stamp_ || stampOf(path_) != stamp_; }

  std::vector<FolderHash> folders() const;
  /// Nothing if there is no such entry. Throws ReadError.
  std::optional<std::string> read(std::string_view entryName) const;
  /// Empty if there is no such entry, or it cannot be read.
  const std::string& textOf(std::string_view entryName) const;
  const FoundClass& findClass(std::string_view binaryName) const;

 private:
  /// The part of the directory from a folder's first entry to its last.
  struct Range {
    size_t begin = 0;
    size_t end = 0;
  };
  struct Folder {
    std::string records;
    HashMap<std::string_view, ZipRecord> byName;
  };

  void findFolders(std::string_view records);
  const ZipRecord* findRecord(std::string_view entryName) const;

  std::string path_;
  std::string problem_;
  std::optional<FileStamp> stamp_;
  ZipDirectory directory_;
  HashMap<FolderHash, Range> ranges_;
  LazyMap<Folder> listedFolders_;
  LazyMap<std::string> texts_;
  LazyMap<FoundClass> classes_;
};

/// The jars that have been opened, for all modules. One thread at a time may use it.
class JarCache {
 public:
  /// Opens those that are new or have changed on the disk, in parallel.
  void refresh(std::span<const std::string> paths);
  void refresh(std::span<const ClassPath* const> classPaths);
  /// For a path that `refresh` was given.
  std::shared_ptr<const Jar> at(const std::string& path) const { return jars_.at(path); }

 private:
  HashMap<std::string, std::shared_ptr<const Jar>> jars_;
};

}  // namespace afv::classfile
