#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>

#include "workspace/file_tree.hpp"

namespace afv::workspace {

/// Files that are held in memory, such as an editor's unsaved buffers. A folder exists if a file lies below it.
class MemoryTree final : public FileTree {
 public:
  using Texts = std::map<std::string, std::string, std::less<>>;

  /// By path. They may be changed while no other thread reads the tree.
  Texts texts;

  std::string list(std::string_view folder, const EntryVisitor& visit) const override;
  void readInto(FileText& file, std::string_view path, size_t size) const override;
  std::optional<EntryKind> kindOf(std::string_view path) const override;
};

}  // namespace afv::workspace
