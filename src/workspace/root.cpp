// Finds the folder on the disk that the workspace starts at, by going up from the paths that the user named.

#include "workspace/root.hpp"

#include <algorithm>
#include <optional>
#include <string>

#include "lang/java/outline.hpp"
#include "support/paths.hpp"
#include "support/text.hpp"
#include "workspace/disk_tree.hpp"

namespace afv::workspace {
namespace {

namespace fs = std::filesystem;

/// The folder that a Java file's package starts in, or its own folder if the two do not agree.
fs::path sourceRootOf(const fs::path& file) {
  const FileText content = DiskTree(file.parent_path()).read(toUtf8(file.filename()));
  java::SourceText source(content.text);
  const std::string package = java::outlineOf(source, {}).package;
  const std::vector<std::string_view> parts = split(package, '.');
  fs::path folder = file.parent_path();
  for (size_t index = parts.size(); index-- > 0; folder = folder.parent_path())
    if (toUtf8(folder.filename()) != parts[index]) return file.parent_path();
  return folder;
}

fs::path rootOf(const fs::path& path) {
  const bool isFolder = DiskTree(path).kindOf(".") == EntryKind::Folder;
  const fs::path start = isFolder ? path : path.parent_path();
  std::optional<fs::path> outermostBuild;
  for (fs::path folder = start;; folder = folder.parent_path()) {
    const DiskTree tree(folder);
    const auto holds = [&](std::string_view name) { return tree.kindOf(name).has_value(); };
    if (holds(".git") || holds(".hg")) return folder;
    if (std::ranges::any_of(buildFileNames, holds) || std::ranges::any_of(gradleSettingsNames, holds))
      outermostBuild = folder;
    if (!folder.has_relative_path()) break;
  }
  if (outermostBuild) return *outermostBuild;
  return !isFolder && isJavaFile(toUtf8(path)) ? sourceRootOf(path) : start;
}

}  // namespace

fs::path findRoot(const std::vector<fs::path>& paths) {
  std::optional<fs::path> common;
  for (const fs::path& path : paths) {
    const fs::path normal = path.lexically_normal();
    const fs::path root = rootOf(normal.has_filename() ? normal : normal.parent_path());
    if (!common) common = root;
    if (root.root_name() != common->root_name()) continue;
    while (!isWithin(relativePath(root, *common), ".") && common->has_relative_path()) common = common->parent_path();
  }
  return common ? *common : fs::current_path();
}

}  // namespace afv::workspace
