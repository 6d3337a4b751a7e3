#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

#include "workspace/file_tree.hpp"

namespace afv::workspace {

/// The files below a folder on the disk. It takes absolute paths too.
class DiskTree final : public FileTree {
 public:
  explicit DiskTree(const std::filesystem::path& root);

  std::string list(std::string_view folder, const EntryVisitor& visit) const override;
  void readInto(FileText& file, std::string_view path, size_t size) const override;
  std::optional<EntryKind> kindOf(std::string_view path) const override;
  LinkTarget targetOf(std::string_view link) const override;

 private:
  std::string fullPath(std::string_view path) const;

  std::string root_;  ///< Ends with a slash.
};

}  // namespace afv::workspace
