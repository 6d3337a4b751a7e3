// Describes the modules that a request touches, and sorts the classes into them.

#include "analysis/modules.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "analysis/junit_settings.hpp"
#include "analysis/service_listeners.hpp"
#include "support/parallel.hpp"
#include "support/paths.hpp"
#include "support/text.hpp"

namespace afv::analysis {
namespace {

/// Ids are unique within a scope, so of two classes with one name only one can stay.
void addOnce(std::vector<const ClassDecl*>& classes, const ClassDecl* type, const Focus& focus,
             std::vector<Diagnostic>& problems) {
  if (classes.empty() || classes.back()->name != type->name) {
    classes.push_back(type);
    return;
  }
  if (focus.hasChosen(*type) && !focus.hasChosen(*classes.back())) std::swap(type, classes.back());
  if (type->outer || type->methods.empty()) return;
  problems.push_back(
      {.code = "duplicate-class",
       .severity = Severity::Warning,
       .message = fmt::format("{} is declared twice in this module, and this one is left out", type->name),
       .file = type->file,
       .span = type->nameSpan,
       .notes = {{"this one is used", classes.back()->file, classes.back()->nameSpan},
                 {"name a file or folder to see the other"}}});
}

/// For each module, the folders at or below it that have sources in `src/test`. Only Gradle needs to be told.
std::vector<std::vector<std::string>> gradleFoldersWithTests(const workspace::Workspace& workspace,
                                                             const workspace::Listing& listing,
                                                             std::span<const Module> modules) {
  std::vector<std::vector<std::string>> folders(modules.size());
  if (std::ranges::count(modules, BuildTool::Gradle, &Module::tool) == 0) return folders;
  std::string_view last;
  for (const std::vector<std::string>* files : {&listing.javaFiles, &listing.otherSources}) {
    for (const std::string_view file : *files) {
      const size_t end = file.starts_with("src/test/") ? 0 : file.find("/src/test/");
      const std::string_view folder = end == 0 ? "." : file.substr(0, end);
      if (end == std::string_view::npos || std::exchange(last, folder) == folder) continue;
      if (const Module* module = findModuleOf(joinPath(folder, "src"), modules, workspace))
        folders[module - modules.data()].emplace_back(folder);
    }
  }
  return folders;
}

}  // namespace

const Module* findModuleOf(std::string_view file, std::span<const Module> modules,
                           const workspace::Workspace& workspace) {
  const std::string& path = workspace.moduleOf(file).path;
  const auto found = std::ranges::lower_bound(modules, path, {}, &Module::path);
  return found != modules.end() && found->path == path ? &*found : nullptr;
}

std::vector<Module> describeModules(const workspace::Workspace& workspace, const workspace::Listing& listing,
                                    const build::Builds& builds, const HashSet<const Module*>& found) {
  std::vector<Module> modules;
  const std::string root = toUtf8(workspace.root());
  for (const Module* module : found)
    modules.emplace_back(*module).name = validUtf8(fileNameOf(joinPath(root, module->path)));
  std::ranges::sort(modules, {}, &Module::path);
  const auto withTests = gradleFoldersWithTests(workspace, listing, modules);
  if (modules.size() > 1)
    for (const BuildTool tool : {BuildTool::Maven, BuildTool::Gradle})
      if (const auto first = std::ranges::find(modules, tool, &Module::tool); first != modules.end())
        builds.readShared(*first);
  parallelFor(modules.size(), [&](size_t index) { builds.describe(modules[index], withTests[index]); });
  addOwnListeners(workspace, listing, modules);
  noteJUnitSettings(workspace, listing, modules);
  return modules;
}

std::vector<std::vector<const ClassDecl*>> classesByModule(const workspace::Workspace& workspace,
                                                           std::span<const Module> modules,
                                                           const Declarations& declarations, const Focus& focus,
                                                           std::vector<Diagnostic>& problems) {
  std::vector<std::vector<const ClassDecl*>> classes(modules.size());
  const Module* module = nullptr;
  std::string_view folder;
  for (const auto& type : declarations.classes) {
    if (type->file.empty()) continue;
    if (folderOf(type->file) != folder) module = findModuleOf(type->file, modules, workspace);
    folder = folderOf(type->file);
    if (module) addOnce(classes[module - modules.data()], type.get(), focus, problems);
  }
  for (std::vector<const ClassDecl*>& ofModule : classes)
    if (std::ranges::none_of(ofModule, [&](const ClassDecl* type) { return focus.hasChosen(*type); })) ofModule.clear();
  return classes;
}

}  // namespace afv::analysis
