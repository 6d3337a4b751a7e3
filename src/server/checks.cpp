#include "server/checks.hpp"

#include <algorithm>
#include <utility>

#include "support/hash_map.hpp"
#include "support/paths.hpp"
#include "workspace/java_files.hpp"

namespace afv::server {
namespace {

Diagnostic withAbsolutePaths(Diagnostic diagnostic, const Project& project) {
  diagnostic.file = project.pathOf(diagnostic.file);
  for (Note& note : diagnostic.notes)
    if (!note.file.empty()) note.file = project.pathOf(note.file);
  // No editor shows them, and they differ between the two checks.
  diagnostic.tests.clear();
  return diagnostic;
}

void addHeirs(const Declarations& declarations, const Project& project, Heirs& heirs) {
  HashMap<const ClassDecl*, const ClassDecl*> nearest;
  const auto offer = [&](const auto& self, const ClassDecl& type, const ClassDecl& heir) -> void {
    const auto offerTo = [&](const ClassDecl* base) {
      if (!base) return;
      const ClassDecl*& known = nearest[base];
      if (known == &heir) return;
      if (known && !isNearer(heir.file, known->file, base->file)) return;
      known = &heir;
      self(self, *base, heir);
    };
    offerTo(type.superclass);
    std::ranges::for_each(type.interfaces, offerTo);
  };
  for (const auto& type : declarations.classes)
    if (!type->isAbstract && !type->file.empty()) offer(offer, *type, *type);
  for (const auto& type : declarations.classes)
    if (const auto heir = nearest.find(type.get()); type->isAbstract && heir != nearest.end())
      heirs.try_emplace(project.pathOf(type->file), project.pathOf(heir->second->file));
}

}  // namespace

WholeCheck checkProjects(Projects& projects) {
  WholeCheck check;
  for (Project* project : projects.all()) {
    analysis::Request request = project->request(project->contents, Detail::Faults);
    request.checksSuitesInFolders = true;
    Analysis analysis = analysis::analyse(project->workspace(), request);
    for (Diagnostic& found : analysis.diagnostics) {
      if (found.file.empty()) continue;
      Diagnostic diagnostic = withAbsolutePaths(std::move(found), *project);
      const Project* owner = projects.find(diagnostic.file);
      if (owner == project || !owner) check.diagnostics[diagnostic.file].push_back(std::move(diagnostic));
    }
    addHeirs(*analysis.declarations, *project, check.heirs);
  }
  return check;
}

Analysis analyseAround(Project& project, const std::string& path, const Heirs& heirs, Detail detail) {
  workspace::Workspace& workspace = project.workspace();
  const std::string file = project.fileOf(path);
  workspace.list();
  if (!workspace.javaFiles().find(file)) return {.declarations = std::make_shared<Declarations>()};
  std::vector<std::string> modules = {workspace.moduleOf(file).path};
  if (const auto heir = heirs.find(path); heir != heirs.end())
    modules.push_back(workspace.moduleOf(project.fileOf(heir->second)).path);
  return analysis::analyse(workspace, project.request(std::move(modules), detail));
}

std::vector<Diagnostic> checkFile(Projects& projects, const std::string& path, const Heirs& heirs) {
  std::vector<Diagnostic> diagnostics;
  Project* project = projects.find(path);
  if (!project) return diagnostics;
  const std::string file = project->fileOf(path);
  Analysis analysis = analyseAround(*project, path, heirs, Detail::Faults);
  for (Diagnostic& diagnostic : analysis.diagnostics)
    if (diagnostic.file == file) diagnostics.push_back(withAbsolutePaths(std::move(diagnostic), *project));
  return diagnostics;
}

}  // namespace afv::server
