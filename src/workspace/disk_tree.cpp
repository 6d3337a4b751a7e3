// The file tree of the real disk. Nothing else in this folder calls the file system.

#include "workspace/disk_tree.hpp"

#include <system_error>

#include "support/long_paths.hpp"
#include "support/paths.hpp"

namespace afv::workspace {

DiskTree::DiskTree(const std::filesystem::path& root) : root_(toUtf8(root)) {
  if (!root_.ends_with('/')) root_ += '/';
}

std::string DiskTree::fullPath(std::string_view path) const {
  std::string full;
  full.reserve(root_.size() + path.size());
  if (!isAbsolute(path)) full = root_;
  full += path;
  return full;
}

std::string DiskTree::list(std::string_view folder, const EntryVisitor& visit) const {
  return listFolder(fullPath(folder), visit);
}

void DiskTree::readInto(FileText& file, std::string_view path, size_t size) const {
  readFileInto(file, fullPath(path), size, size < largestSourceFile);
}

std::optional<EntryKind> DiskTree::kindOf(std::string_view path) const {
  std::error_code error;
  const std::filesystem::file_status status = std::filesystem::status(ofAnyLength(toNativePath(fullPath(path))), error);
  if (!std::filesystem::exists(status)) return {};
  if (std::filesystem::is_directory(status)) return EntryKind::Folder;
  return std::filesystem::is_regular_file(status) ? EntryKind::File : EntryKind::Other;
}

FileTree::LinkTarget DiskTree::targetOf(std::string_view link) const {
  std::error_code error;
  const auto realPath = [&](std::string_view path) {
    return std::filesystem::canonical(ofAnyLength(toNativePath(fullPath(path))), error);
  };
  const std::filesystem::path target = realPath(link);
  if (error == std::errc::too_many_symbolic_link_levels) return LinkTarget::Loop;
  if (error || !std::filesystem::is_directory(ofAnyLength(target), error)) return LinkTarget::Other;
  if (isWithin(relativePath(realPath(folderOf(link)), target), ".")) return LinkTarget::Loop;
  return isWithin(relativePath(target, realPath(".")), ".") ? LinkTarget::Other : LinkTarget::FolderOutsideRoot;
}

}  // namespace afv::workspace
