// Finds the listeners that TestNG loads through Java's `ServiceLoader`, which no build or suite file names.

#include "analysis/service_listeners.hpp"

#include <algorithm>
#include <iterator>
#include <string_view>

#include "analysis/modules.hpp"
#include "analysis/tasks/task_run.hpp"
#include "build/task_filter.hpp"
#include "lang/classfile/jar.hpp"
#include "support/parallel.hpp"
#include "support/paths.hpp"
#include "support/text.hpp"
#include "workspace/file_kinds.hpp"

namespace afv::analysis {
namespace {

bool isListenerService(std::string_view file) { return fileNameOf(file) == workspace::listenerServiceName; }

/// Returns whether the text names any. `library` is null for a text in the sources.
bool addListenersIn(std::string_view serviceText, Module& module, const Artifact* library = nullptr) {
  bool hasAny = false;
  for (const std::string_view line : splitLines(withoutByteOrderMark(serviceText))) {
    const std::string name = validUtf8(trim(line.substr(0, line.find('#'))));
    if (name.empty()) continue;
    hasAny = true;
    module.listeners.push_back(name);
    for (TestTask& task : module.tasks)
      if (!library || !build::excludesLibrary(task, library->group + ':' + library->name))
        task.listeners.push_back(name);
  }
  return hasAny;
}

/// For each module its class path, or an empty one if it does not run TestNG.
std::vector<const ClassPath*> classPathsOfTestng(const build::Builds& builds, std::span<const Module> modules) {
  static const ClassPath noLibraries;
  std::vector<const ClassPath*> classPaths(modules.size(), &noLibraries);
  parallelFor(modules.size(), [&](size_t index) {
    if (std::ranges::any_of(modules[index].tasks, startsTestng))
      classPaths[index] = &builds.classPathOf(modules[index]);
  });
  return classPaths;
}

}  // namespace

void addOwnListeners(const workspace::Workspace& workspace, const workspace::Listing& listing,
                     std::span<Module> modules) {
  for (const std::string& file : listing.serviceFiles)
    if (const Module* owner = isListenerService(file) ? findModuleOf(file, modules, workspace) : nullptr)
      addListenersIn(workspace.read(file).text, modules[owner - modules.data()]);
}

void addListenersOfOtherModules(const workspace::Workspace& workspace, const workspace::Listing& listing,
                                const build::Builds& builds, std::span<Module> modules) {
  std::vector<std::string_view> files;
  std::ranges::copy_if(listing.serviceFiles, std::back_inserter(files), isListenerService);
  if (files.empty()) return;
  const std::vector<const ClassPath*> classPaths = classPathsOfTestng(builds, modules);
  for (const std::string_view file : files) {
    const std::string text = workspace.read(file).text;
    for (size_t index = 0; index < modules.size(); ++index)
      if (std::ranges::count(classPaths[index]->modules, workspace.moduleOf(file).path) > 0)
        addListenersIn(text, modules[index]);
  }
}

bool addListenersOfJars(workspace::Workspace& workspace, const build::Builds& builds, std::span<Module> modules) {
  const std::vector<const ClassPath*> classPaths = classPathsOfTestng(builds, modules);
  classfile::JarCache& jars = workspace.jars();
  jars.refresh(classPaths);

  const std::string entry = joinPath("META-INF/services", workspace::listenerServiceName);
  bool hasAny = false;
  for (size_t index = 0; index < modules.size(); ++index)
    for (const Artifact& artifact : classPaths[index]->artifacts)
      if (!artifact.jar.empty())
        hasAny |= addListenersIn(jars.at(artifact.jar)->textOf(entry), modules[index], &artifact);
  return hasAny;
}

}  // namespace afv::analysis
