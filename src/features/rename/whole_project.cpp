// Reads all of a project that a rename may touch.
#include "features/rename/whole_project.hpp"

#include <algorithm>
#include <utility>

#include "features/editor/names_at_cursor.hpp"
#include "support/containers.hpp"
#include "support/paths.hpp"
#include "workspace/walk.hpp"

namespace afv::features {
namespace {

std::vector<std::string> listAllFiles(workspace::Workspace& workspace) {
  std::vector<std::string> folders = workspace.list().folders;
  std::vector<std::string> files;
  for (size_t next = 0; next < folders.size(); ++next) {
    const std::string folder = folders[next];
    workspace.files().list(folder, [&](std::string_view name, EntryKind kind) {
      if (kind != EntryKind::Folder) {
        files.push_back(joinPath(folder, name));
      } else if (name == ".mvn" || name == ".github" || name == ".circleci" || name == ".run") {
        workspace::Listing hidden;
        workspace::walk(workspace.files(), joinPath(folder, name), hidden);
        append(folders, std::move(hidden.folders));
      }
    });
  }
  std::ranges::sort(files);
  return files;
}

}  // namespace

WholeProject::WholeProject(const OpenProjects& projects, const Project& open)
    : project(toNativePath(open.root()), open.usersOwnSettings()), request(project.request({"."}, Detail::Flows)) {
  projects.layBuffersOver(project);
  project.contents = {"."};
  request.leftOutPaths.clear();
  analysis = analysis::analyse(project.workspace(), request);
  suites = suitesOf(project);
  mentions = testng::mentionsIn(*analysis.declarations, pointersTo(suites));
  append(mentions, testng::mentionsInJars(*analysis.declarations));
  files = listAllFiles(project.workspace());
}

}  // namespace afv::features
