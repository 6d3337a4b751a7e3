// Looks a class up on a module's class path. Most names that are asked for do not exist, and for those it takes one
// look into a table of packages.

#include "lang/classfile/module_classes.hpp"

#include <fmt/core.h>

#include "support/text.hpp"

namespace afv::classfile {

void ModuleClasses::addJar(std::shared_ptr<const Jar> jar) {
  if (!jar->problem().empty())
    problems_.insert(fmt::format("cannot read {}: {}", validUtf8(jar->path()), jar->problem()));
  for (const FolderHash folder : jar->folders()) jarsByFolder_[folder].push_back(jar.get());
  jars_.push_back(std::move(jar));
}

const FoundClass* ModuleClasses::search(std::string_view binaryName) const {
  const auto isThere = [](const FoundClass& found) { return found.type || !found.problem.empty(); };
  const auto jars = jarsByFolder_.find(hashOfPackage(packageOf(binaryName)));
  if (sources_.empty() && jars == jarsByFolder_.end()) return nullptr;
  // A name from a suite file may be any text, and must not be taken for a path.
  if (binaryName.find_first_of("/\\:") != std::string_view::npos) return nullptr;
  for (const CompiledSources* sources : sources_)
    if (const FoundClass& found = sources->findClass(binaryName); isThere(found)) return &found;
  if (jars == jarsByFolder_.end() || isLeftOut_(binaryName)) return nullptr;
  for (const Jar* jar : jars->second)
    if (const FoundClass& found = jar->findClass(binaryName); isThere(found)) return &found;
  return nullptr;
}

const resolve::CompiledClass* ModuleClasses::find(std::string_view binaryName) const {
  const FoundClass* found = search(binaryName);
  if (!found) return nullptr;
  if (found->type) return &*found->type;
  const std::scoped_lock lock(problemsMutex_);
  problems_.insert(found->problem);
  return nullptr;
}

}  // namespace afv::classfile
