// Finds the diagnostics that an editor shows: quickly for one edited file, and in full for all that is open.
#include "features/editor/file_checks.hpp"

#include <algorithm>
#include <utility>

#include "features/check.hpp"
#include "support/hash_map.hpp"
#include "support/paths.hpp"
#include "workspace/java_files.hpp"

namespace afv::features {
namespace {

Diagnostic withAbsolutePaths(Diagnostic diagnostic, const Project& project) {
  diagnostic.file = project.pathOf(diagnostic.file);
  for (Note& note : diagnostic.notes)
    if (!note.file.empty()) note.file = project.pathOf(note.file);
  // No editor shows them, and they differ between the two checks.
  diagnostic.tests.clear();
  return diagnostic;
}

void addSubclasses(const Declarations& declarations, const Project& project, NearestSubclasses& subclasses) {
  HashMap<const ClassDecl*, const ClassDecl*> nearest;
  // Offers a concrete class to all above `type`. One that has a nearer class already ends the climb.
  const auto offer = [&](const auto& self, const ClassDecl& type, const ClassDecl& subclass) -> void {
    const auto offerTo = [&](const ClassDecl* base) {
      if (!base) return;
      const ClassDecl*& known = nearest[base];
      if (known == &subclass) return;
      if (known && !isNearer(subclass.file, known->file, base->file)) return;
      known = &subclass;
      self(self, *base, subclass);
    };
    offerTo(type.superclass);
    std::ranges::for_each(type.interfaces, offerTo);
  };
  for (const auto& type : declarations.classes)
    if (!type->isAbstract && !type->file.empty()) offer(offer, *type, *type);
  for (const auto& type : declarations.classes)
    if (const auto subclass = nearest.find(type.get()); type->isAbstract && subclass != nearest.end())
      subclasses.try_emplace(project.pathOf(type->file), project.pathOf(subclass->second->file));
}

}  // namespace

WholeCheck checkProjects(OpenProjects& projects) {
  WholeCheck whole;
  for (Project* project : projects.all()) {
    Analysis analysis = check(*project, project->contents);
    for (Diagnostic& found : analysis.diagnostics) {
      if (found.file.empty()) continue;
      Diagnostic diagnostic = withAbsolutePaths(std::move(found), *project);
      const Project* owner = projects.find(diagnostic.file);
      if (owner == project || !owner) whole.diagnostics[diagnostic.file].push_back(std::move(diagnostic));
    }
    addSubclasses(*analysis.declarations, *project, whole.subclasses);
    whole.declarations[project] = analysis.declarations;
  }
  return whole;
}

Analysis analyseAround(Project& project, const std::string& path, const NearestSubclasses& subclasses, Detail detail) {
  workspace::Workspace& workspace = project.workspace();
  const std::string file = project.fileOf(path);
  workspace.list();
  if (!workspace.javaFiles().find(file)) return {.declarations = std::make_shared<Declarations>()};
  std::vector<std::string> modules = {workspace.moduleOf(file).path};
  if (const auto subclass = subclasses.find(path); subclass != subclasses.end())
    modules.push_back(workspace.moduleOf(project.fileOf(subclass->second)).path);
  return project.analyse({.paths = std::move(modules)}, detail);
}

std::vector<Diagnostic> checkFile(OpenProjects& projects, const std::string& path,
                                  const NearestSubclasses& subclasses) {
  std::vector<Diagnostic> diagnostics;
  Project* project = projects.find(path);
  if (!project) return diagnostics;
  const std::string file = project->fileOf(path);
  Analysis analysis = analyseAround(*project, path, subclasses, Detail::Faults);
  for (Diagnostic& diagnostic : analysis.diagnostics)
    if (diagnostic.file == file) diagnostics.push_back(withAbsolutePaths(std::move(diagnostic), *project));
  return diagnostics;
}

}  // namespace afv::features
