#pragma once

#include <memory>
#include <mutex>
#include <set>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "lang/classfile/compiled_sources.hpp"
#include "lang/classfile/jar.hpp"
#include "lang/resolve/class_path.hpp"
#include "support/hash_map.hpp"

namespace afv::classfile {

/// The compiled classes that one module's tests can see: first those of sources, then those of jars. It may be added to
/// only while nothing is being looked up.
class ModuleClasses final : public resolve::ClassPath {
 public:
  using NameTest = bool (*)(std::string_view binaryName);

  /// A class for which `isLeftOut` is true is never taken from a jar.
  ModuleClasses(std::string location, NameTest isLeftOut) : location_(std::move(location)), isLeftOut_(isLeftOut) {}

  /// It must outlive this object.
  void addSources(const CompiledSources& sources) {
    if (sources.mayHaveClasses()) sources_.push_back(&sources);
  }
  /// Jars are searched in the order in which they are added.
  void addJar(std::shared_ptr<const Jar> jar);
  bool isEmpty() const { return sources_.empty() && jarsByFolder_.empty(); }

  std::string_view location() const override { return location_; }
  const resolve::CompiledClass* find(std::string_view binaryName) const override;

  /// A message for each jar, and each class that was asked for, that cannot be read.
  const std::set<std::string>& problems() const { return problems_; }

 private:
  const FoundClass* search(std::string_view binaryName) const;

  std::string location_;
  NameTest isLeftOut_;
  std::vector<const CompiledSources*> sources_;
  std::vector<std::shared_ptr<const Jar>> jars_;
  HashMap<FolderHash, std::vector<const Jar*>> jarsByFolder_;
  mutable std::mutex problemsMutex_;
  mutable std::set<std::string> problems_;
};

}  // namespace afv::classfile
