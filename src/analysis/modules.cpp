#include "analysis/modules.hpp"

#include <fmt/core.h>

#include <map>

#include "build_files/modules.hpp"
#include "support/paths.hpp"
#include "support/text.hpp"

namespace afv::analysis {
namespace {

struct ModuleContent {
  const Module* module = nullptr;
  std::vector<const ClassDecl*> classes;
  bool hasChosenClass = false;
  bool hasSuite = false;
};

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

void addServiceListeners(const workspace::Workspace& workspace, std::string_view serviceFile, Module& module) {
  const FileText file = workspace.read(serviceFile);
  for (const std::string_view line : splitLines(withoutByteOrderMark(file.text)))
    if (const std::string_view name = trim(line.substr(0, line.find('#'))); !name.empty())
      module.listeners.push_back(validUtf8(name));
}

}  // namespace

ModuleSet gatherModules(const workspace::Workspace& workspace, const workspace::Listing& listing,
                        const Declarations& declarations, const Focus& focus, std::span<const SuiteInput> suites,
                        std::vector<Diagnostic>& problems) {
  std::map<std::string_view, ModuleContent> contents;
  const auto contentOf = [&](std::string_view file) {
    const Module& module = workspace.moduleOf(file);
    return &contents.try_emplace(module.path, ModuleContent{&module}).first->second;
  };
  ModuleContent* content = nullptr;
  std::string_view folder;
  for (const auto& type : declarations.classes) {
    if (type->file.empty()) continue;
    if (!content || folderOf(type->file) != folder) content = contentOf(type->file);
    folder = folderOf(type->file);
    addOnce(content->classes, type.get(), focus, problems);
    content->hasChosenClass |= focus.hasChosen(*type);
  }
  for (const SuiteInput& input : suites) contentOf(input.path)->hasSuite = true;

  ModuleSet set;
  for (auto& [path, found] : contents) {
    if (!found.hasChosenClass && !found.hasSuite) continue;
    Module& module = set.modules.emplace_back(*found.module);
    module.name =
        validUtf8(toUtf8((workspace.root() / toNativePath(path) / "").lexically_normal().parent_path().filename()));
    set.classes.push_back(found.hasChosenClass ? std::move(found.classes) : std::vector<const ClassDecl*>{});
  }
  build_files::describeModules(set.modules, workspace.textSource());
  for (const std::string& file : listing.serviceFiles) {
    if (fileNameOf(file) != "org.testng.ITestNGListener") continue;
    const auto owner = std::ranges::find(set.modules, workspace.moduleOf(file).path, &Module::path);
    if (owner != set.modules.end()) addServiceListeners(workspace, file, *owner);
  }
  return set;
}

}  // namespace afv::analysis
