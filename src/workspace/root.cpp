#include "workspace/root.hpp"

#include <algorithm>
#include <optional>
#include <ranges>

#include "lang/java/outline.hpp"
#include "support/files.hpp"
#include "support/paths.hpp"
#include "support/text.hpp"
#include "workspace/workspace.hpp"

namespace afv::workspace {
namespace {

namespace fs = std::filesystem;

bool holds(const fs::path& folder, std::string_view name) {
  std::error_code error;
  return fs::exists(folder / name, error);
}

/// The folder that a Java file's package starts in, or its own folder if the two do not agree.
fs::path sourceRootOf(const fs::path& file) {
  const FileText content = readFile(file);
  java::SourceText source(content.text);
  const std::string package = java::outlineOf(source, {}).package;
  const std::vector<std::string_view> parts = split(package, '.');
  fs::path folder = file.parent_path();
  for (size_t index = parts.size(); index-- > 0; folder = folder.parent_path())
    if (toUtf8(folder.filename()) != parts[index]) return file.parent_path();
  return folder;
}

fs::path rootOf(const fs::path& path) {
  std::error_code error;
  const bool isFolder = fs::is_directory(path, error);
  const fs::path start = isFolder ? path : path.parent_path();
  std::optional<fs::path> outermostBuild;
  for (fs::path folder = start;; folder = folder.parent_path()) {
    if (holds(folder, ".git") || holds(folder, ".hg")) return folder;
    if (!buildFileIn(folder).empty() || holds(folder, "settings.gradle") || holds(folder, "settings.gradle.kts"))
      outermostBuild = folder;
    if (!folder.has_relative_path()) break;
  }
  if (outermostBuild) return *outermostBuild;
  return !isFolder && path.extension() == ".java" ? sourceRootOf(path) : start;
}

}  // namespace

std::string_view buildFileIn(const fs::path& folder) {
  for (const std::string_view name : buildFileNames)
    if (holds(folder, name)) return name;
  return {};
}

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
