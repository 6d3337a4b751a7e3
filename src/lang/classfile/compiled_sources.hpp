#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "lang/classfile/jar.hpp"
#include "support/hash_map.hpp"
#include "support/lazy_map.hpp"
#include "support/text_source.hpp"

namespace afv::classfile {

/// Kotlin, Groovy and Scala sources, as seen through the class files that the build made of them. A class file of any
/// other source, or of one that is gone, does not count. Any thread may use it, and it notices no change on the disk.
class CompiledSources {
 public:
  /// `root` is absolute, and the other paths start from it.
  CompiledSources(std::string root, std::span<const std::string> sources, std::span<const std::string> classFolders,
                  TextSource read);

  /// False if there are no such sources, or nothing has been built.
  bool mayHaveClasses() const { return !folders_.empty(); }
  /// The names of all top-level classes in the folders, whatever their sources are, sorted.
  std::vector<std::string> listClasses() const;
  /// The class has its source as its `file`.
  const FoundClass& findClass(std::string_view binaryName) const;

 private:
  /// For the name of each class file in a package, its path.
  using PackageFiles = HashMap<std::string, std::string>;

  const PackageFiles& filesOf(std::string_view package) const;
  std::string_view sourceOf(std::string_view fileName, std::string_view package) const;
  void readClass(FoundClass& found, std::string_view binaryName, const std::string& path) const;

  std::string root_;
  HashMap<std::string, std::vector<std::string>> sourcesByName_;
  std::vector<std::string> folders_;  ///< Absolute.
  TextSource read_;
  LazyMap<PackageFiles> packages_;
  LazyMap<FoundClass> classes_;
};

}  // namespace afv::classfile
