// Finds the project of the absolute paths that an editor asks about.
#include "features/editor/editor_target.hpp"

#include <fmt/core.h>
#include <filesystem>
#include <string_view>
#include <system_error>
#include <utility>

#include "support/error.hpp"
#include "support/long_paths.hpp"
#include "support/paths.hpp"
#include "workspace/file_kinds.hpp"

namespace afv::features {
namespace {

/// Those that still exist. One deleted file does not cost the others their flows.
std::vector<std::string> existingInputsOf(const OpenProjects& projects, const std::vector<std::string>& paths) {
  std::vector<std::string> existing;
  for (const std::string& path : paths) {
    std::error_code error;
    const std::filesystem::file_status status = std::filesystem::status(ofAnyLength(toNativePath(path)), error);
    if (error && !projects.buffer(path)) {
      if (status.type() == std::filesystem::file_type::not_found) continue;
      throw UserError(fmt::format("cannot open \"{}\": {}", path, error.message()));
    }
    if (!std::filesystem::is_directory(status) && !workspace::isJavaFile(path) && !workspace::isXmlFile(path))
      throw UserError(fmt::format("\"{}\" is not a Java file, a folder or a suite file", fileNameOf(path)));
    existing.push_back(path);
  }
  if (existing.empty()) throw UserError(fmt::format("cannot open \"{}\": it has been deleted or moved", paths.front()));
  return existing;
}

}  // namespace

OpenTarget openTarget(OpenProjects& projects, const EditorTarget& named) {
  const std::vector<std::string> paths = existingInputsOf(projects, named.paths);
  Project& project = projects.open(paths.front());
  std::vector<std::string> files;
  for (const std::string& path : paths) {
    if (!liesIn(path, project.root()))
      throw UserError(fmt::format(R"("{}" and "{}" belong to different projects)", paths.front(), path));
    files.push_back(project.fileOf(path));
    // Outside its folders the editor tells of no change, so nothing that was read there can be trusted.
    if (!projects.isInFolders(path)) project.workspace().noteChange(".");
  }
  return {project, {std::move(files), named.declarations, named.problems}};
}

std::vector<std::string> globsFromRoot(OpenProjects& projects, const EditorTarget& named,
                                       std::vector<std::string> globs) {
  const std::string& path = named.paths.front();
  if (globs.empty()) return projects.open(path).settings().reportGlobs;
  if (const std::string_view folder = projects.folderAround(path); !folder.empty())
    for (std::string& glob : globs) glob = joinPath(projects.open(path).fileOf(folder), glob);
  return globs;
}

}  // namespace afv::features
